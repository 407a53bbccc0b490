-- format: 1
-- Far Lights, in the order of its rulebook. Where the script names a card, it does what that card says.

-- Get ready

function setup()
  worlds = zone("hidden")
  sky = zone("public")
  flight = zone("public")
  discards = zone("public")
  hand = zones("owner")
  claimed = zones("public")
  move(deck:where{kind = "world"}, worlds)
  shuffle(worlds)
  deal(worlds, sky, rules.sky)
  for player = 1, players do
    for _ = 1, rules.starting_hand do
      local scout = assert(deck:where{id = "scout"}:top(), "There are too few Scouts for the starting hands")
      move(scout, hand[player])
      show(scout)
    end
  end
  shuffle(deck) -- What is left is the flight pile.
  clear_the_gauges()
end

-- The table shows these three during a flight.
function clear_the_gauges()
  game.target = false
  game.thrust = 0
  game.damage = 0
end

function refill_the_flight_pile()
  if #deck == 0 then
    move(discards, deck)
    shuffle(deck)
  end
end

-- Your turn

function turn(player)
  local target = choose(player, sky, "Aim at which world?")
  game.target = target.id
  fly(player, target)
  move(flight, discards)
  clear_the_gauges()
  while #hand[player] > rules.hand_limit do discard_a_craft(player) end
  if #sky == 0 then finish(each_player(stars), "highest", each_player(farthest_world)) end
end

function fly(player, target)
  read_the_gauges(target)
  while true do
    local step = choose(player, possible_steps(player, target), "What is your next step?")
    if step == "turn back" then return turn_back(player, target) end
    local card = step
    if step == "turn up" then card = deck:top() end
    move(card, flight)
    refill_the_flight_pile()
    do_what_it_says(player, card)
    read_the_gauges(target)
    if game.damage >= rules.wreck then return wreck(player) end
    if game.thrust >= target.distance then return land(player, target) end
  end
end

function possible_steps(player, target)
  if last_card_is("dust-cloud") then return {"turn up"} end
  local may_play = target.id ~= "forge"
  local may_turn_back = target.id ~= "new-haven"
  return {"turn up", may_play and hand[player], may_turn_back and "turn back"}
end

function last_card_is(id)
  return #flight > 0 and flight:top().id == id
end

function do_what_it_says(player, card)
  if card.id == "scout" then
    local top = deck:top()
    show(top, player)
    if choose(player, {top, "leave it"}, "Discard the top card?") == top then
      move(top, discards)
      refill_the_flight_pile()
    end
  elseif card.id == "repair-drone" and #flight:where{kind = "hazard"} > 0 then
    local choice = choose(player, {flight:where{kind = "hazard"}, "no repair"}, "Discard which hazard?")
    if choice ~= "no repair" then move(choice, discards) end
  elseif card.id == "solar-flare" then
    discard_a_craft(player)
  end
end

-- The craft whose thrust counts twice on the way to each climate.
local suited_craft = {Fire = "solar-sail", Ice = "ice-miner", Gas = "cloud-skimmer", Ocean = "seed-ship"}

function read_the_gauges(target)
  local suited = suited_craft[target.climate]
  game.thrust = flight:sum("thrust")
  if suited then game.thrust = game.thrust + flight:where{id = suited}:sum("thrust") end
  game.damage = flight:sum("damage")
  if target.id == "tempest" then game.damage = game.damage + 1 end
end

-- End your flight

function wreck(player)
  say(name_of(player), "is wrecked")
  local craft = flight:where{kind = "craft"}
  if #craft > 0 then
    local weakest = craft:where{thrust = craft:lowest("thrust").thrust}
    move(choose(player, weakest, "Keep which craft?"), hand[player])
  end
end

function land(player, world)
  say(name_of(player), "lands on", world)
  move(world, claimed[player])
  deal(worlds, sky)
  if world.id == "hoarfrost" then
    keep_craft(player, 1)
  elseif world.id == "marmalade" then
    keep_craft(player, 2)
  elseif world.id == "cinder" then
    for _, rival in ipairs(rivals_of(player)) do discard_a_craft(rival) end
  elseif world.id == "ember-twins" then
    next_turn(player)
  end
end

function turn_back(player, target)
  local count = rules.keep_turning_back
  if target.id == "great-halo" then count = count + 1 end
  if last_card_is("asteroid-field") then count = count + 1 end
  keep_craft(player, count, "keep no more")
end

-- A player who may keep fewer is also offered the option `stop`.
function keep_craft(player, count, stop)
  for _ = 1, count do
    local craft = flight:where{kind = "craft"}
    if #craft == 0 then return end
    local choice = choose(player, {craft, stop}, "Keep which craft?")
    if choice == stop then return end
    move(choice, hand[player])
  end
end

function discard_a_craft(player)
  if #hand[player] > 0 then move(choose(player, hand[player], "Discard which craft?"), discards) end
end

-- Who wins

function stars(player)
  local total = claimed[player]:sum("value") + rules.seat_bonus * (player - 1)
  local is_counted = {} -- by climate
  for _, world in ipairs(claimed[player]) do
    total = total + stars_at_the_end(player, world)
    if not is_counted[world.climate] then total = total + rules.climate_bonus end
    is_counted[world.climate] = true
  end
  return total
end

function stars_at_the_end(player, world)
  if world.id == "glimmer" and worlds_owned(player, "Gas") > 0 then return 2 end
  if world.id == "pale-crown" then return worlds_owned(player, "Ice") - 1 end
  if world.id == "lagoon" then return 2 * (worlds_owned(player, "Ocean") - 1) end
  if world.id == "pearl" then return #hand[player] end
  return 0
end

function worlds_owned(player, climate)
  return #claimed[player]:where{climate = climate}
end

function farthest_world(player)
  if #claimed[player] == 0 then return 0 end
  return claimed[player]:highest("distance").distance
end

-- For the greedy bot, thrust in hand is worth a little, since it wins stars later.
function standing(player)
  return stars(player) + hand[player]:sum("thrust") / 4
end
