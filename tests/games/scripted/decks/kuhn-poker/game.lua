-- format: 1
-- Each player has staked a chip. One may bet a second, which the other must match or give up.

function setup()
  hand = zones("owner")
  shuffle(deck)
  deal(deck, hand)
end

function turn(player)
  local rival = left_of(player)
  if choose(player, {"check", "bet"}) == "bet" then
    if choose(rival, {"fold", "call"}) == "fold" then pay(player, 1) else show_down(2) end
  elseif player == 2 then
    show_down(1)
  end
end

function show_down(chips)
  if hand[1]:top().value > hand[2]:top().value then pay(1, chips) else pay(2, chips) end
end

function pay(winner, chips)
  local winnings = each_player(-chips)
  winnings[winner] = chips
  finish(winnings)
end
