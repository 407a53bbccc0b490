-- The script's words for choices. Each stops the script until whoever drives the game has answered.
--
-- A choice has `player`, `options`, `question`, and a `sort`: open, secret or player. Its answer is a place in
-- `options`, which may be a list of the script's, and so holds only until the script goes on.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local limits = require "limits"
local lists = require "lists"
local position = require "position"
local running = require "running"
local sealing = require "sealing"

local choosing = { words = {} }

local words = choosing.words
local entry_of = cards.entry
local zone_of = position.zone_of
local seen_by = position.seen_by
local zone_behind = arguments.zone_behind
local is_sealed = sealing.is_sealed
local getmetatable, next, type, yield = getmetatable, next, type, coroutine.yield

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

--- Returns the items of a zone, or of a list that the host has made, if they are all different cards that have
--- no copies; or else nil. It is much quicker to see that than to gather them.
local function single_cards(given)
  local items = given
  if zone_behind[given] then
    items = zone_behind[given].cards
  elseif getmetatable(given) ~= lists.LIST then
    return nil
  end
  local is_single, offered, number = cards.is_single, offered_in, choice_number
  for place = 1, #items do
    local item = items[place]
    if not is_single[item] or offered[item] == number then return nil end
    offered[item] = number
  end
  return items
end

local function options_of(name, player, given, question)
  if position.turn == 0 then failing.fail("choice-in-setup") end
  if question ~= nil and type(question) ~= "string" then arguments.refuse(name, "question", question) end
  if entry_of[given] then given = { given } end

  choice_number = choice_number + 1
  local options = single_cards(given)
  if not options then
    options, choice_number = {}, choice_number + 1
    gather(name, given, options, 1 << player, 1)
  end
  if #options == 0 then failing.fail("no-options") end
  if #options > limits.options then failing.fail("too-many-options") end
  if position.choices >= limits.choices then failing.fail("endless-game") end
  return options
end

local function ask(player, options, question, sort)
  local place
  if position.pick_at_once then
    running.start_move()
    place = position.pick_at_once(#options)
  else
    place = yield { player = player, options = options, question = question, sort = sort }
  end
  position.choices = position.choices + 1
  return options[place]
end

function words.choose(player, options, question)
  player = arguments.player("choose", player)
  return ask(player, options_of("choose", player, options, question), question, "open")
end

function words.choose_secretly(player, options, question)
  player = arguments.player("choose_secretly", player)
  return ask(player, options_of("choose_secretly", player, options, question), question, "secret")
end

function words.choose_player(player, options, question)
  if type(options) == "string" and question == nil then options, question = nil, options end
  player = arguments.player("choose_player", player)
  local players = {}
  for place, option in ipairs(options_of("choose_player", player, options or position.rivals_of(player), question)) do
    players[place] = arguments.player("choose_player", option)
  end
  return ask(player, players, question, "player")
end

--- Forgets the words of the last game's choices.
function choosing.start()
  offered_in = {}
end

return choosing
