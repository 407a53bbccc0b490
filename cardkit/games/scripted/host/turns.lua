-- The script's words for players, turns, dice, the story and the end of the game.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local library = require "library"
local lists = require "lists"
local position = require "position"

local turns = {
  words = {},
  is_for_each_player = setmetatable({}, { __mode = "k" }), -- of the lists that each_player has made
}

local words = turns.words

local LARGEST_SCORE = 1e9
local MOST_SAID = 30 -- values in one line
local ORDERS = { highest = true, lowest = true }

function words.left_of(player)
  return position.left_of(arguments.player("left_of", player))
end

function words.right_of(player)
  return (arguments.player("right_of", player) - 2) % position.players + 1
end

function words.rivals_of(player)
  return lists.with_methods(position.rivals_of(arguments.player("rivals_of", player)))
end

function words.next_turn(player)
  position.next_player = arguments.player("next_turn", player)
end

--- With each_player({}), every player is to have a list of their own.
local function own_copy(value)
  if arguments.sort_of(value) ~= "table" then return value end
  local copy = {}
  for key, item in next, value do copy[key] = item end
  return copy
end

function words.each_player(value)
  local by_player = {}
  for player = 1, position.players do
    if type(value) == "function" then
      by_player[player] = value(player)
    else
      by_player[player] = own_copy(value)
    end
  end
  turns.is_for_each_player[by_player] = true
  return lists.with_methods(by_player)
end

function words.roll(sides)
  local number = position.rolled(arguments.whole_number("roll", sides, 1))
  if position.story then position.tell { kind = "roll", number = number } end
  return number
end

--- Names are not the game's business, so names.py puts one in the place of this mark.
function words.name_of(player)
  return "{player " .. arguments.player("name_of", player) .. "}"
end

--- Returns a value as positions.py reads one that is to be shown.
function turns.shown(value)
  if cards.entry[value] then return { card = cards.entry[value].index } end
  if type(value) == "boolean" then return { switch = value } end
  if type(value) == "number" then return { number = library.text_of(value) } end
  return { word = failing.shortened(library.text_of(value)) }
end

function words.say(...)
  if not position.story then return end
  local parts = {}
  for place = 1, math.min(select("#", ...), MOST_SAID) do parts[place] = turns.shown((select(place, ...))) end
  position.tell { kind = "say", parts = parts }
end

local function number_for_each_player(list)
  if arguments.sort_of(list) ~= "table" or #list > position.players then
    arguments.refuse("finish", "scores", list)
  end
  local numbers = {}
  for player = 1, position.players do
    local number = list[player]
    if type(number) ~= "number" or not (math.abs(number) <= LARGEST_SCORE) then
      failing.fail("missing-score", { player = player })
    end
    numbers[player] = number
  end
  return numbers
end

--- Returns those of the players whose number, times `sign`, is the highest.
local function leaders(players, numbers, sign)
  local best = -math.huge
  for _, player in ipairs(players) do best = math.max(best, sign * numbers[player]) end
  local found = {}
  for _, player in ipairs(players) do
    if sign * numbers[player] == best then found[#found + 1] = player end
  end
  return found
end

local function ending_by_scores(list, order, tiebreaks)
  local scores = number_for_each_player(list)
  local sign = 1
  if order ~= nil and arguments.word("finish", order, ORDERS) == "lowest" then sign = -1 end
  local players = {}
  for player = 1, position.players do players[player] = player end
  local winners = leaders(players, scores, sign)
  if tiebreaks ~= nil then winners = leaders(winners, number_for_each_player(tiebreaks), 1) end
  return { is_finished = true, winners = winners, scores = scores, sign = sign }
end

function words.finish(...)
  local result, order, tiebreaks = ...
  if type(result) == "table" then
    position.ending = ending_by_scores(result, order, tiebreaks)
  elseif select("#", ...) == 0 then
    position.ending = { is_finished = true, winners = {}, scores = {} }
  else -- a nil here is a mistake, and not a wish for no winner
    position.ending = { is_finished = true, winners = { arguments.player("finish", result) }, scores = {} }
  end
  coroutine.yield()
end

return turns
