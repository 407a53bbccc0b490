-- Guesses at all that one player has not seen, and brings the game to their present choice in that guess.
--
-- The script's locals may hold hidden cards, so cards cannot be swapped in the middle of a turn. A guess deals
-- again at the turn's start, and then plays the turn so far once more:
--
-- 1. For each mix, in their order, the cards that the player has not seen since change places at random. So a
--    card stays among those that it was shuffled with, and one that has been seen stays where it was.
-- 2. In this turn's shuffles, the cards that the player has seen since fall as they did, and the others anyhow.
-- 3. The choices that the player saw are made again, and the others are made at random.
-- 4. The guess is kept only if the player then sees just what they see in the real game.

local cards = require "cards"
local chance = require "chance"
local position = require "position"
local running = require "running"
local script = require "script"
local snapshots = require "snapshots"

local guessing = {
  -- By card: the same value for all cards that setup() may leave in one zone. Without this, a script that
  -- shuffles first and sorts the cards into piles afterwards would be guessed to have them in the wrong piles.
  family = {},
}

local entry_of = cards.entry
local seen_by = position.seen_by
local zone_of = position.zone_of
local random = math.random

--- Returns, for each mix, the set of its cards that the player has not seen since.
local function unseen_since_each_mix(mask)
  local is_seen, unseen = {}, {}
  for card, players in next, seen_by do is_seen[card] = players & mask ~= 0 end
  for number = #position.mixes, 1, -1 do
    local mix = position.mixes[number]
    unseen[number] = {}
    for place, card in ipairs(mix.cards) do
      if not is_seen[card] then unseen[number][card] = true end
      if mix.seen_before[place] & mask ~= 0 then is_seen[card] = true end
    end
  end
  return unseen
end

--- Adds to `pools` the lists of a mix's cards that may change places with one another.
local function add_pools(pools, mix, is_unseen)
  local by_family = {}
  for _, card in ipairs(mix.cards) do
    if is_unseen[card] then
      local family = mix.is_in_setup and guessing.family[card] or mix
      if not by_family[family] then
        by_family[family] = {}
        pools[#pools + 1] = by_family[family]
      end
      table.insert(by_family[family], card)
    end
  end
end

--- Returns the cards in an order that tells nothing of the one in which they came.
local function in_random_order(list)
  local numbers = {}
  for place, card in ipairs(list) do numbers[place] = cards.number[card] end
  table.sort(numbers)
  for place, number in ipairs(chance.shuffle_list(numbers)) do numbers[place] = cards.all[number] end
  return numbers
end

local function deal_again(pools)
  local stand_ins = {}
  for _, pool in ipairs(pools) do
    local present = {}
    for place, card in ipairs(pool) do present[place] = stand_ins[card] or card end
    for place, card in ipairs(in_random_order(present)) do stand_ins[pool[place]] = card end
    running.work = running.work + #pool // 50
  end
  return stand_ins
end

--- Shuffles a pile so that the cards of `fixed`, a table by place, fall where they did in the real game.
local function shuffled_around(pile, fixed)
  local is_loose, order = {}, {}
  for _, card in ipairs(pile) do is_loose[card] = true end
  for place = 1, #pile do
    if is_loose[fixed[place]] then
      order[place] = fixed[place]
      is_loose[fixed[place]] = nil
    end
  end
  local loose = {}
  for card in next, is_loose do loose[#loose + 1] = card end
  loose = in_random_order(loose)
  for place = 1, #pile do order[place] = order[place] or table.remove(loose) end
  return order
end

--- Returns what the player knows of how a choice of this turn was answered: its place, its option, or nothing.
local function answer_as_seen(made, player)
  local option = made.option
  if made.player == player then return { place = made.place } end
  if not entry_of[option] then
    if made.is_secret then return {} end
    return { option = option }
  end
  local has_moved = zone_of[option] ~= made.zone
  if seen_by[option] & (1 << player) ~= 0 and (has_moved or not made.is_secret) then
    return { option = option }
  end
  if made.is_face_down and not made.is_secret then return { place = made.place } end
  return {}
end

local function place_of(answer, options)
  if answer.place then return options[answer.place] and answer.place end
  if answer.option == nil then return random(#options) end
  local place_of_copy
  for place, option in ipairs(options) do
    if option == answer.option then return place end
    if entry_of[option] and entry_of[option] == entry_of[answer.option] then place_of_copy = place end
  end
  return place_of_copy
end

--- Returns a text that is the same for two positions if the chooser cannot tell them apart.
local function as_seen(choice)
  local mask = 1 << choice.player
  local marks = { choice.player, position.turn }
  for _, option in ipairs(choice.options) do
    if not entry_of[option] then
      marks[#marks + 1] = option
    elseif seen_by[option] & mask ~= 0 then
      marks[#marks + 1] = entry_of[option].index
    else
      marks[#marks + 1] = "?"
    end
  end
  for _, zone in ipairs(position.zones) do
    local seen = 0 -- a sum, since the order of a rival's hand is not seen
    for _, card in ipairs(zone.cards) do
      if seen_by[card] & mask ~= 0 then seen = seen + entry_of[card].hash end
    end
    marks[#marks + 1] = #zone.cards
    marks[#marks + 1] = seen
  end
  return table.concat(marks, " ")
end

--- Returns all that the chooser knows. `turn` has the snapshot of the turn's `start`, its choices as `made`,
--- and its `rolls`.
function guessing.knowledge(turn, choice)
  local knowledge = { start = turn.start, rolls = turn.rolls, pools = {}, shuffles = {}, answers = {} }
  for number, is_unseen in ipairs(unseen_since_each_mix(1 << choice.player)) do
    local mix = position.mixes[number]
    if number <= turn.start.mixes then
      add_pools(knowledge.pools, mix, is_unseen)
    elseif mix.is_shuffle then
      local fixed = {}
      for place, card in ipairs(mix.cards) do
        if not is_unseen[card] then fixed[place] = card end
      end
      table.insert(knowledge.shuffles, fixed)
    end
  end
  for number, made in ipairs(turn.made) do knowledge.answers[number] = answer_as_seen(made, choice.player) end
  knowledge.as_seen = as_seen(choice)
  return knowledge
end

--- Plays the turn again up to the present choice, and returns its thread and that choice; or nil if it went
--- another way. The same guess always gives the same game, and leaves the bots' dice the same.
function guessing.enter(knowledge, guess)
  snapshots.restore(knowledge.start, guess.stand_ins)
  position.pick_at_once = nil
  math.randomseed(guess.seed)
  local shuffles, rolls = 0, 0
  function position.shuffled(pile)
    shuffles = shuffles + 1
    if knowledge.shuffles[shuffles] then return shuffled_around(pile, knowledge.shuffles[shuffles]) end
    return in_random_order(pile)
  end
  function position.rolled(sides)
    rolls = rolls + 1
    return knowledge.rolls[rolls] or random(sides)
  end

  local thread = coroutine.create(script.play_turns)
  running.resume(thread)
  local choice = running.resume(thread)
  for _, answer in ipairs(knowledge.answers) do
    local place = choice and place_of(answer, choice.options)
    if not place then return nil end
    choice = running.resume(thread, place)
  end
  return choice and thread, choice
end

--- Returns a new guess, or nil if this one does not agree with what the chooser has seen.
function guessing.guess(knowledge, seed)
  math.randomseed(seed)
  local guess = { stand_ins = deal_again(knowledge.pools), seed = random(0) }
  local thread, choice = guessing.enter(knowledge, guess)
  if thread and as_seen(choice) == knowledge.as_seen then return guess end
  return nil
end

return guessing
