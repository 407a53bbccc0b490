-- Checks what a script hands to the host, so that a mistake is reported at the script's own line.

local cards = require "cards"
local failing = require "failing"
local limits = require "limits"
local position = require "position"
local sealing = require "sealing"

local arguments = {
  zone_behind = {}, -- by the sealed table that a script holds: the host's zone
  zones_behind = {}, -- likewise, for a zone for each player: the list of those sealed tables
}

local zone_behind = arguments.zone_behind
local zones_behind = arguments.zones_behind
local entry_of = cards.entry
local is_sealed = sealing.is_sealed
local to_integer = math.tointeger

--- Returns the word by which host_mistakes.py knows a sort of value.
function arguments.sort_of(value)
  if entry_of[value] then return "card" end
  if zone_behind[value] then return "zone" end
  if zones_behind[value] then return "zones" end
  return type(value)
end

--- Raises the error for a function that was given `value`, and wanted something else.
function arguments.refuse(name, wanted, value)
  local details = { name = name, wanted = wanted, given = arguments.sort_of(value) }
  if type(value) == "number" or type(value) == "string" or type(value) == "boolean" then
    details.value = failing.shortened(tostring(value))
  end
  failing.fail("wrong-argument", details)
end

local refuse = arguments.refuse

function arguments.zone(name, value)
  return zone_behind[value] or refuse(name, "zone", value)
end

function arguments.whole_number(name, value, least)
  local number = type(value) == "number" and to_integer(value)
  if not number or number < least then refuse(name, "count", value) end
  return number
end

function arguments.player(name, value)
  return position.as_player[value] or refuse(name, "player", value)
end

--- Returns a list that the script has made, and so may change.
function arguments.own_list(name, value)
  if type(value) ~= "table" or is_sealed[value] then refuse(name, "table", value) end
  if #value > limits.values then failing.fail("too-many-values") end
  return value
end

--- Returns the items of a zone or a list. They are the zone's very own, so they must not reach the script.
function arguments.items(name, value)
  local zone = zone_behind[value]
  if zone then return zone.cards end
  return zones_behind[value] or arguments.own_list(name, value)
end

--- Returns a new list of the cards that a value stands for: a card, a zone or a list of cards.
function arguments.cards(name, value)
  if entry_of[value] then return { value } end
  if type(value) ~= "table" or zones_behind[value] then refuse(name, "card", value) end
  local items = arguments.items(name, value)
  for place = 1, #items do
    if not entry_of[items[place]] then refuse(name, "card", items[place]) end
  end
  return table.move(items, 1, #items, 1, {})
end

--- Returns a value that must be one of the keys of `allowed`.
function arguments.word(name, value, allowed)
  if type(value) ~= "string" then refuse(name, "string", value) end
  if not allowed[value] then failing.unknown("unknown-word", value, allowed) end
  return value
end

return arguments
