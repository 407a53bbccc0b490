-- The script's words for zones and for what is done to cards.

local arguments = require "arguments"
local cards = require "cards"
local failing = require "failing"
local limits = require "limits"
local lists = require "lists"
local moving = require "moving"
local position = require "position"
local sealing = require "sealing"

local zones = { words = {} }

local words = zones.words
local entry_of = cards.entry
local zone_behind = arguments.zone_behind
local zones_behind = arguments.zones_behind
local move = moving.move

local FOR_ONE_ZONE = { public = true, hidden = true }
local FOR_EACH_PLAYER = { public = true, hidden = true, owner = true }
local ENDS = { top = true, bottom = true }

local SEALED_ZONE = {
  __index = function(sealed, key) return zone_behind[sealed].cards[key] or lists.methods[key] end,
  __len = function(sealed) return #zone_behind[sealed].cards end,
}

local function viewers_of(visibility, owner)
  if visibility == "public" then return position.everyone end
  if visibility == "owner" then return 1 << owner end
  return 0
end

--- Adds an empty zone to the game, and returns the sealed table by which the script knows it.
local function new_zone(visibility, owner)
  if position.turn > 0 then failing.fail("late-zone") end
  if #position.zones >= limits.zones then failing.fail("too-many-zones") end
  local zone = {
    cards = {},
    number = #position.zones,
    owner = owner,
    visibility = visibility,
    viewers = viewers_of(visibility, owner),
    is_hand = visibility == "owner",
  }
  position.zones[#position.zones + 1] = zone

  local sealed = sealing.seal(SEALED_ZONE)
  zone_behind[sealed] = zone
  return sealed
end

--- Clears the table, and returns the zone `deck`, which holds every card.
function zones.start()
  for sealed in next, zone_behind do zone_behind[sealed] = nil end
  for sealed in next, zones_behind do zones_behind[sealed] = nil end
  position.zones = {}
  local sealed = new_zone("hidden")
  local deck = zone_behind[sealed]
  local all, pile, zone_of, seen_by = cards.all, deck.cards, position.zone_of, position.seen_by
  for place = 1, #all do
    local card = all[#all + 1 - place]
    pile[place], zone_of[card], seen_by[card] = card, deck, 0
  end
  return sealed
end

function words.zone(visibility)
  if visibility == "owner" then failing.fail("zone-without-owner") end
  return new_zone(arguments.word("zone", visibility, FOR_ONE_ZONE))
end

function words.zones(visibility)
  arguments.word("zones", visibility, FOR_EACH_PLAYER)
  local by_player = {}
  for player = 1, position.players do by_player[player] = new_zone(visibility, player) end
  local function no_player(key)
    if type(key) == "string" then failing.fail("whose-zone") end
    arguments.refuse("[ ]", "player", key)
  end
  local sealed = sealing.sealed({ table.unpack(by_player) }, no_player, function() failing.fail("whose-zone") end)
  zones_behind[sealed] = by_player
  return sealed
end

function words.move(what, to, which_end)
  local zone = zone_behind[to] or arguments.refuse("move", "zone", to)
  local to_bottom = which_end ~= nil and arguments.word("move", which_end, ENDS) == "bottom"
  if entry_of[what] then
    move(what, zone, to_bottom)
    return
  end
  local moved = arguments.cards("move", what)
  if to_bottom then -- the last goes first, so that they keep their order
    for place = #moved, 1, -1 do move(moved[place], zone, true) end
  else
    for place = 1, #moved do move(moved[place], zone, false) end
  end
end

function words.deal(from, to, count)
  local source = arguments.zone("deal", from)
  local targets = zones_behind[to] or { to }
  arguments.zone("deal", targets[1])
  if count == nil then count = 1 end

  local dealt = {}
  for _ = 1, math.min(arguments.whole_number("deal", count, 0), #source.cards) do
    for place = 1, #targets do
      local card = source.cards[#source.cards]
      if card then
        move(card, zone_behind[targets[place]])
        dealt[#dealt + 1] = card
      end
    end
  end
  return lists.with_methods(dealt)
end

function words.shuffle(zone)
  moving.shuffle(arguments.zone("shuffle", zone))
end

function words.show(what, player)
  local viewers = position.everyone
  if player ~= nil then viewers = 1 << arguments.player("show", player) end
  for _, card in ipairs(arguments.cards("show", what)) do moving.show(card, viewers) end
end

function words.owner_of(card)
  if not entry_of[card] then arguments.refuse("owner_of", "card", card) end
  return position.zone_of[card].owner
end

return zones
