-- Describes the game as plain tables, which positions.py reads. Seats and places count from 0 there.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local game = require "game"
local position = require "position"
local script = require "script"
local turns = require "turns"
local variables = require "variables"

local describing = {}

local entry_of = cards.entry

local MOST_COUNTERS = 100

--- Returns the name of each zone that a variable holds, or a list in a variable.
local function zone_names()
  -- Of several variables that hold one zone, the first in the alphabet names it, in every process.
  local names = {}
  local function offer(value, name)
    if type(value) == "table" and (not names[value] or name < names[value]) then
      names[value] = failing.shortened(name)
    end
  end
  local saved = variables.save()
  for _, shared in ipairs(saved.locals) do offer(shared.value, shared.name) end
  for _, fields in next, saved.tables do
    for key, value in next, fields do
      if type(key) == "string" then offer(value, key) end
    end
  end
  for holder, fields in next, saved.tables do
    for place, value in ipairs(fields) do
      if names[holder] and not names[value] and not saved.tables[value] then
        offer(value, names[holder] .. " " .. place)
      end
    end
  end

  local by_zone = { [position.zones[1]] = "deck" }
  for sealed, zone in next, arguments.zone_behind do by_zone[zone] = by_zone[zone] or names[sealed] end
  for sealed, by_player in next, arguments.zones_behind do
    for _, own in ipairs(by_player) do by_zone[arguments.zone_behind[own]] = names[sealed] end
  end
  return by_zone
end

local names_of_zones

--- Notes the zones' names. They are taken once, since later a variable may hold a zone just for a while.
function describing.name_zones()
  names_of_zones = zone_names()
end

local function described_zones()
  local described = {}
  for number, zone in ipairs(position.zones) do
    local entries, seen_by = {}, {}
    for place, card in ipairs(zone.cards) do
      entries[place] = entry_of[card].index
      seen_by[place] = position.seen_by[card]
    end
    described[number] = {
      name = names_of_zones[zone] or "",
      seat = zone.owner and zone.owner - 1,
      visibility = zone.visibility,
      cards = entries,
      seen_by = seen_by,
    }
  end
  return described
end

--- A card in a variable is shown only if everyone has seen it, so that a slip gives no secret away to people.
local function can_be_shown(value)
  if entry_of[value] then return position.seen_by[value] == position.everyone end
  return value ~= nil and value ~= false and type(value) ~= "table" and type(value) ~= "function"
end

local function described_counters()
  local names = {}
  for name in next, script.game do
    if type(name) == "string" then names[#names + 1] = name end
  end
  table.sort(names)

  local counters = {}
  local function add(name, seat, value)
    if can_be_shown(value) and #counters < MOST_COUNTERS then
      counters[#counters + 1] = { name = failing.shortened(name), seat = seat, value = turns.shown(value) }
    end
  end
  for _, name in ipairs(names) do
    local value = script.game[name]
    if turns.is_for_each_player[value] then
      for player = 1, position.players do add(name, player - 1, value[player]) end
    else
      add(name, nil, value)
    end
  end
  return counters
end

local function described_option(option, choice)
  if choice.sort == "player" then return { seat = option - 1 } end
  local zone = position.zone_of[option]
  if not zone then return turns.shown(option) end
  if position.seen_by[option] & (1 << choice.player) ~= 0 then
    return { card = entry_of[option].index, zone = zone.number }
  end
  for place, card in ipairs(zone.cards) do
    if card == option then return { zone = zone.number, place = place - 1 } end
  end
end

local function described_choice(choice)
  local options = {}
  for place, option in ipairs(choice.options) do options[place] = described_option(option, choice) end
  return {
    seat = choice.player - 1,
    question = choice.question and failing.shortened(choice.question),
    is_secret = choice.sort == "secret",
    options = options,
  }
end

--- Returns the shuffles and rolls after the first few, as a record has them.
local function described_chances(already_told)
  local described = {}
  for count = already_told + 1, #game.chance_results do
    local result, words = game.chance_results[count], {}
    if type(result) == "number" then
      words[1] = tostring(result)
    else
      for place = #result, 1, -1 do words[#words + 1] = entry_of[result[place]].id end
    end
    described[#described + 1] = words
  end
  return described
end

--- Returns what a playtest needs of the game, which is all there is to say once it is over.
function describing.progress()
  local described = { turn = position.turn, choices = position.choices, gained = position.gained }
  local ending = position.ending
  if ending then
    local seats = {}
    for place, player in ipairs(ending.winners) do seats[place] = player - 1 end
    described.ending = { is_finished = ending.is_finished, winners = seats, scores = ending.scores }
  end
  return described
end

function describing.position(chances_already_told)
  local described = describing.progress()
  described.turn_of = position.turn_of - 1
  described.zones = described_zones()
  described.counters = described_counters()
  described.choice = game.choice and described_choice(game.choice)
  described.story = position.story
  described.chances = described_chances(chances_already_told)
  return described
end

return describing
