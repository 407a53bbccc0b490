-- Moves, shuffles and shows cards, and keeps track of who knows where each one is.

local cards = require "cards"
local position = require "position"

local moving = {}

local entry_of = cards.entry
local zone_of = position.zone_of
local seen_by = position.seen_by

--- Makes all players but `watchers` lose track of a zone's cards.
local function mix(zone, watchers, is_shuffle)
  local mixed = { cards = {}, seen_before = {}, is_shuffle = is_shuffle, is_in_setup = position.turn == 0 }
  for place, card in ipairs(zone.cards) do
    mixed.cards[place] = card
    mixed.seen_before[place] = seen_by[card]
    seen_by[card] = seen_by[card] & watchers
  end
  position.mixes[#position.mixes + 1] = mixed
end

local function is_any_seen_by_others(zone, watchers)
  for _, card in ipairs(zone.cards) do
    if seen_by[card] & ~watchers ~= 0 then return true end
  end
  return false
end

--- Those who see a card leave a hand take it for the copy that they knew to be there.
local function forget_a_copy(card, hand, watchers)
  for _, other in ipairs(hand.cards) do
    if other ~= card and entry_of[other] == entry_of[card] then
      local misled = seen_by[other] & ~seen_by[card] & watchers
      seen_by[other] = seen_by[other] & ~misled
      seen_by[card] = seen_by[card] | misled
    end
  end
end

local function take_out(card, zone)
  local pile = zone.cards
  local place = #pile
  while pile[place] ~= card do place = place - 1 end
  table.remove(pile, place)
end

local function count_as_gained(card, player)
  if not position.has_been_gained[card] then
    position.has_been_gained[card] = true
    local gained = position.gained[player]
    gained[#gained + 1] = entry_of[card].index
  end
end

--- Moves a card to the top of a zone, or to its bottom.
function moving.move(card, to, to_bottom)
  local from = zone_of[card]
  local watchers = from.viewers | to.viewers
  if from.visibility == "owner" then
    -- Whoever sees neither end cannot tell which card has left the hand.
    if watchers ~= position.everyone and is_any_seen_by_others(from, watchers) then
      mix(from, watchers, false)
    end
    if entry_of[card].copies > 1 then forget_a_copy(card, from, watchers) end
  end

  take_out(card, from)
  if to_bottom then
    table.insert(to.cards, 1, card)
  else
    to.cards[#to.cards + 1] = card
  end
  zone_of[card] = to
  seen_by[card] = seen_by[card] | watchers

  if position.gained and to.owner then count_as_gained(card, to.owner) end
  if position.story then
    position.tell { kind = "move", card = entry_of[card].index, zone = to.number, seen_by = seen_by[card] }
  end
end

function moving.shuffle(zone)
  if #zone.cards < 2 then return end
  zone.cards = position.shuffled(zone.cards)
  mix(zone, zone.viewers, true)
  if position.gained and not zone.owner then
    for _, card in ipairs(zone.cards) do position.has_been_gained[card] = nil end
  end
  if position.story then position.tell { kind = "shuffle", zone = zone.number } end
end

--- Lets some players see a card where it lies.
function moving.show(card, viewers)
  seen_by[card] = seen_by[card] | viewers
  if position.story then
    position.tell { kind = "show", card = entry_of[card].index, zone = zone_of[card].number, seen_by = viewers }
  end
end

return moving
