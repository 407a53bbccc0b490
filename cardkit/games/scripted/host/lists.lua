-- What a script can ask of a zone, or of a list that the host has made: pile:top(), pile:where{...} and so on.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"

local lists = {}

local methods = {}
local zone_behind = arguments.zone_behind
local next, setmetatable, type = next, setmetatable, type

local LIST = { __index = methods }

--- Gives a list the methods, and returns it.
local function with_methods(list)
  return setmetatable(list, LIST)
end

local function items_of(name, list)
  local zone = zone_behind[list]
  if zone then return zone.cards end
  if getmetatable(list) ~= LIST then failing.fail("needs-colon", { name = name }) end
  return arguments.own_list(name, list)
end

--- Returns the function that gives an item's number: that of a field, a script's function, or the item itself.
local function measure_of(name, field)
  if type(field) == "function" then return field end
  if field == nil then return function(item) return item end end
  if type(field) ~= "string" then arguments.refuse(name, "field", field) end
  return function(item) return item[field] end
end

--- Returns the items whose field has a value. A misspelt field or id would otherwise just match no card.
local function having(items, field, value)
  if not cards.is_field[field] then failing.unknown("unknown-field", field, cards.is_field) end
  local ids = cards.values[field]
  if ids and not ids[value] then failing.unknown("unknown-id", value, ids) end

  local found = { nil, nil, nil, nil } -- room for a few, since a list that grows is copied each time
  for place = 1, #items do
    local item = items[place]
    if item[field] == value then found[#found + 1] = item end
  end
  return found
end

local function passing(items, test)
  local found = {}
  for place = 1, #items do
    local item = items[place]
    if test(item) then found[#found + 1] = item end
  end
  return found
end

function methods.top(list)
  local items = items_of("top", list)
  return items[#items]
end

function methods.cards(list)
  local copy = {}
  for place, item in ipairs(items_of("cards", list)) do copy[place] = item end
  return with_methods(copy)
end

function methods.where(list, test)
  local items = items_of("where", list)
  if type(test) == "function" then return setmetatable(passing(items, test), LIST) end
  if type(test) ~= "table" or next(test) == nil then arguments.refuse("where", "test", test) end
  for field, value in next, test do items = having(items, field, value) end
  return setmetatable(items, LIST)
end

function methods.sum(list, field)
  local items = items_of("sum", list)
  local measure = measure_of("sum", field)
  local total = 0
  for place = 1, #items do
    local number = measure(items[place]) or 0
    if type(number) ~= "number" then arguments.refuse("sum", "number", number) end
    total = total + number
  end
  return total
end

--- Returns the first item whose number, times `sign`, is the highest; and its place.
local function best(name, list, field, sign)
  local items = items_of(name, list)
  local measure = measure_of(name, field)
  local best_place, best_number
  for place = 1, #items do
    local number = measure(items[place])
    if number then
      if type(number) ~= "number" then arguments.refuse(name, "number", number) end
      if not best_place or sign * number > best_number then best_place, best_number = place, sign * number end
    end
  end
  if not best_place then return nil end
  return items[best_place], best_place
end

function methods.highest(list, field)
  return best("highest", list, field, 1)
end

function methods.lowest(list, field)
  return best("lowest", list, field, -1)
end

-- A place beyond a list's end is simply empty, but a word that is no method is a mistake.
setmetatable(methods, {
  __index = function(_, key)
    if type(key) == "string" then failing.unknown("unknown-method", key, methods) end
  end,
})

lists.LIST = LIST
lists.methods = methods
lists.with_methods = with_methods

return lists
