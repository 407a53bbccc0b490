-- format: 1
-- {game}

function setup()
  hand = zones("owner")
  played = zone("public")
  discards = zone("public")
  shuffle(deck)
  deal(deck, hand, math.min(5, #deck // players))
  game.score = each_player(0)
  assert(#hand[players] > 0, "The deck needs a card for each player")
end

function turn(player)
  local card = choose(player, hand[player], "Play which card?")
  move(card, played)
  if #played == players then
    local _, winner = played:highest(strength)
    game.score[winner] = game.score[winner] + 1
    move(played, discards)
    if #hand[player] == 0 then finish(game.score) end
  end
end

-- {strength}
function strength(card)
  return card.value or roll(6)
end

-- {standing}
function standing(player)
  return game.score[player]
end
