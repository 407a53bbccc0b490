-- format: 1
-- Crazy Eights. The discards are never shuffled back, so every game ends.

function setup()
  hand = zones("owner")
  discards = zone("public")
  shuffle(deck)
  deal(deck, hand, rules.hand_size)
  deal(deck, discards)
  game.suit = discards:top().colour
  game.passes_in_a_row = 0
end

function turn(player)
  local playable = hand[player]:where(may_be_played)
  local is_stuck = #playable == 0 and #deck == 0
  local choice = choose(player, {playable, #deck > 0 and "draw", is_stuck and "pass"}, "What will you do?")
  if choice == "draw" then
    deal(deck, hand[player])
  elseif choice == "pass" then
    game.passes_in_a_row = game.passes_in_a_row + 1
  else
    play(player, choice)
  end
  if #hand[player] == 0 or game.passes_in_a_row == players then
    finish(each_player(function(seat) return #hand[seat] end), "lowest")
  end
end

function may_be_played(card)
  return card.colour == game.suit or card.rank == discards:top().rank or card.rank == rules.wild_rank
end

function play(player, card)
  move(card, discards)
  game.suit = card.colour
  game.passes_in_a_row = 0
  if card.rank == rules.wild_rank and #hand[player] > 0 then
    game.suit = choose(player, {"spades", "hearts", "diamonds", "clubs"}, "Name which suit?")
  end
end

-- The fewer cards the better, and a wild one is only half as bad to hold.
function standing(player)
  return #hand[player]:where{rank = rules.wild_rank} / 2 - #hand[player]
end
