-- Moves, shuffles and shows cards, and keeps track of who knows where each one is.

local cards = require "cards"
local position = require "position"

local moving = {}

local entry_of = cards.entry
local zone_of = position.zone_of
local seen_by = position.seen_by

--- Makes all players but `watchers` lose track of a zone's cards.
local function mix(zone, watchers, is_shuffle)
  local pile = zone.cards
  if position.mixes then
    local mixed = { cards = {}, seen_before = {}, is_shuffle = is_shuffle, is_in_setup = position.turn == 0 }
    for place, card in ipairs(pile) do mixed.cards[place], mixed.seen_before[place] = card, seen_by[card] end
    table.insert(position.mixes, mixed)
  end
  for place = 1, #pile do seen_by[pile[place]] = seen_by[pile[place]] & watchers end
end

local function is_any_seen_by_others(zone, watchers)
  local pile, others = zone.cards, ~watchers
  for place = 1, #pile do
    if seen_by[pile[place]] & others ~= 0 then return true end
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

--- Notes what the others can no longer know of a hand, when a card leaves it.
local function leave_hand(card, hand, watchers)
  -- Whoever sees neither end cannot tell which card it is.
  if watchers ~= position.everyone and is_any_seen_by_others(hand, watchers) then mix(hand, watchers, false) end
  if entry_of[card].copies > 1 then forget_a_copy(card, hand, watchers) end
end

--- Moves a card to the top of a zone, or to its bottom. Much of a playtest's time is spent here.
function moving.move(card, to, to_bottom)
  local from = zone_of[card]
  local watchers = from.viewers | to.viewers
  if from.is_hand then leave_hand(card, from, watchers) end

  local pile = from.cards
  local lifted -- each card above this one goes down a place
  for place = #pile, 1, -1 do
    lifted, pile[place] = pile[place], lifted
    if lifted == card then break end
  end
  pile = to.cards
  if to_bottom then
    table.insert(pile, 1, card)
  else
    pile[#pile + 1] = card
  end
  zone_of[card] = to
  seen_by[card] = seen_by[card] | watchers

  -- A card that is passed from hand to hand, as in a draft, is gained by the one who keeps it.
  local gained_by = position.gained_by
  if gained_by and to.owner and (to.is_hand or not gained_by[card]) then gained_by[card] = to.owner end
  if position.story then
    position.tell { kind = "move", card = entry_of[card].index, zone = to.number, seen_by = seen_by[card] }
  end
end

--- Counts these cards for the players who have gained them. They can then be gained anew.
function moving.count_gains(pile)
  local gained_by = position.gained_by
  for place = 1, #pile do
    local card = pile[place]
    local gained = position.gained[gained_by[card]]
    if gained then gained[#gained + 1], gained_by[card] = entry_of[card].index, nil end
  end
end

function moving.shuffle(zone)
  if #zone.cards < 2 then return end
  zone.cards = position.shuffled(zone.cards)
  mix(zone, zone.viewers, true)
  if position.gained_by and not zone.owner then moving.count_gains(zone.cards) end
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
