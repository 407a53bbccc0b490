-- format: 1
-- A deck-builder. Play your cards that have a text, buy one card with the coins in your hand, and draw anew.

function setup()
  market = zone("public")
  scrap = zone("public")
  pile = zones("hidden")
  hand = zones("owner")
  discards = zones("public")
  deal(deck, discards, rules.starting_pennies) -- The pennies are the first cards of deck.yaml.
  move(deck:where(function(card) return card.cost end), market)
  for player = 1, players do draw_a_hand(player) end
  game.round = 1
end

function draw_a_hand(player)
  for _ = 1, rules.hand_size do
    if #pile[player] == 0 then
      move(discards[player], pile[player])
      shuffle(pile[player])
    end
    deal(pile[player], hand[player])
  end
end

function turn(player)
  play_cards(player)
  buy(player)
  move(hand[player], discards[player])
  draw_a_hand(player)
  if player == players then
    if game.round == rules.rounds then finish(each_player(points)) end
    game.round = game.round + 1
  end
end

function play_cards(player)
  while true do
    local card = choose(player, {hand[player]:where(function(held) return held.text end), "go shopping"})
    if card == "go shopping" then return end
    move(card, discards[player])
    if card.id == "smelter" and #hand[player] > 0 then
      move(choose(player, hand[player]), scrap)
    elseif card.id == "gossip" then
      local rival = choose_player(player)
      if #hand[rival] > 0 then move(choose(rival, hand[rival]), discards[rival]) end
    end
  end
end

function buy(player)
  show(hand[player])
  local coins = hand[player]:sum("coins")
  local card = choose(player, {market:where(function(ware) return ware.cost <= coins end), "buy nothing"})
  if card ~= "buy nothing" then move(card, discards[player]) end
end

function points(player)
  return pile[player]:sum("value") + hand[player]:sum("value") + discards[player]:sum("value")
end
