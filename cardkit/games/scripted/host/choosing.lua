-- The script's words for choices. Each stops the script until whoever drives the game has answered.
--
-- A choice has `player`, `options`, `question`, `is_secret` and `is_of_players`. Its answer is a place in `options`.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local limits = require "limits"
local position = require "position"

local choosing = { words = {} }

local words = choosing.words
local entry_of = cards.entry
local zone_of = position.zone_of
local seen_by = position.seen_by
local yield = coroutine.yield

local DEEPEST_LIST = 5

-- These say what is on offer already. Each holds the number of a choice, so that none need be cleared.
local choice_number = 0
local offered_in = {} -- by option
local copy_offered_in = {} -- by a card's entry and zone

--- Returns the highest place of a list, which `#` does not if the list has a nil in it.
local function last_place(list)
  local last = 0
  for place in next, list do
    if math.type(place) == "integer" and place > last then last = place end
  end
  return last
end

--- Notes that an option is on offer, and tells whether it is new.
local function is_new(option, entry, chooser)
  if offered_in[option] == choice_number then return false end
  offered_in[option] = choice_number
  if not entry or entry.copies == 1 or seen_by[option] & chooser == 0 then return true end

  local key = entry.index * limits.zones + zone_of[option].number
  if copy_offered_in[key] == choice_number then return false end
  copy_offered_in[key] = choice_number
  return true
end

--- Adds to `options` what `given` stands for: one option, or a zone or a list of them.
local function gather(name, given, options, chooser, depth)
  local entry = entry_of[given]
  local sort = type(given)
  if entry or sort == "string" or (sort == "number" and given == given) then
    if is_new(given, entry, chooser) then options[#options + 1] = given end
    return
  end
  if sort ~= "table" or arguments.zones_behind[given] or depth > DEEPEST_LIST then
    arguments.refuse(name, "options", given)
  end
  local items = arguments.items(name, given)
  for place = 1, last_place(items) do
    local item = rawget(items, place)
    if item then gather(name, item, options, chooser, depth + 1) end
  end
end

local function new_choice(name, player, given, question)
  player = arguments.player(name, player)
  if position.turn == 0 then failing.fail("choice-in-setup") end
  if type(given) ~= "table" then arguments.refuse(name, "options", given) end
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
