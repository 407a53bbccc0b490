-- The script's words for choices. Each stops the script until whoever drives the game has answered.
--
-- A choice has `player`, `options`, `question`, `is_secret` and `is_of_players`. Its answer is a place in `options`.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local limits = require "limits"
local position = require "position"
local sealing = require "sealing"

local choosing = { words = {} }

local words = choosing.words
local entry_of = cards.entry
local zone_of = position.zone_of
local seen_by = position.seen_by
local zone_behind = arguments.zone_behind
local is_sealed = sealing.is_sealed
local next, type, yield = next, type, coroutine.yield

local DEEPEST_LIST = 5

-- These say what is on offer already. Each holds the number of a choice, so that none need be cleared.
local choice_number = 0
local offered_in = {} -- by option
local copy_offered_in = {} -- by a card's entry and zone

--- Returns the highest place of a list, which `#` does not if the list has a nil in it.
local function last_place(list)
  local last = 0
  for place in next, list do
    if place == last + 1 or (math.type(place) == "integer" and place > last) then last = place end
  end
  if last > limits.values then failing.fail("too-many-options") end
  return last
end

--- Notes that a copy of a card is on offer, and tells whether it is the first of its zone.
local function is_first_copy(card)
  local key = entry_of[card].index * limits.zones + zone_of[card].number
  if copy_offered_in[key] == choice_number then return false end
  copy_offered_in[key] = choice_number
  return true
end

--- Adds to `options` what a zone or a list holds. A card that the chooser cannot see is like no other.
local function gather(name, given, options, chooser, depth)
  local items, last
  if zone_behind[given] then
    items = zone_behind[given].cards
    last = #items
  else
    if type(given) ~= "table" or is_sealed[given] or depth > DEEPEST_LIST then
      arguments.refuse(name, "options", given)
    end
    items, last = given, last_place(given)
  end

  for place = 1, last do
    local item = items[place]
    local entry = entry_of[item]
    if entry or type(item) == "string" or (type(item) == "number" and item == item) then
      local may_be_a_copy = entry and entry.copies > 1 and seen_by[item] & chooser ~= 0
      if offered_in[item] ~= choice_number and (not may_be_a_copy or is_first_copy(item)) then
        offered_in[item] = choice_number
        options[#options + 1] = item
      end
    elseif item then
      gather(name, item, options, chooser, depth + 1)
    end
  end
end

local function new_choice(name, player, given, question)
  player = arguments.player(name, player)
  if position.turn == 0 then failing.fail("choice-in-setup") end
  if entry_of[given] then given = { given } end
  if question ~= nil and type(question) ~= "string" then arguments.refuse(name, "question", question) end

  local options = {}
  choice_number = choice_number + 1
  gather(name, given, options, 1 << player, 1)
  if #options == 0 then failing.fail("no-options") end
  if #options > limits.options then failing.fail("too-many-options") end
  if position.choices >= limits.choices then failing.fail("endless-game") end
  return { player = player, options = options, question = question }
end

local function ask(choice)
  local place = yield(choice)
  position.choices = position.choices + 1
  return choice.options[place]
end

function words.choose(player, options, question)
  return ask(new_choice("choose", player, options, question))
end

function words.choose_secretly(player, options, question)
  local choice = new_choice("choose_secretly", player, options, question)
  choice.is_secret = true
  return ask(choice)
end

function words.choose_player(player, options, question)
  if type(options) == "string" and question == nil then options, question = nil, options end
  if options == nil then options = position.rivals_of(arguments.player("choose_player", player)) end
  local choice = new_choice("choose_player", player, options, question)
  for place, option in ipairs(choice.options) do
    choice.options[place] = arguments.player("choose_player", option)
  end
  choice.is_of_players = true
  return ask(choice)
end

--- Forgets the words of the last game's choices.
function choosing.start()
  offered_in = {}
end

return choosing
