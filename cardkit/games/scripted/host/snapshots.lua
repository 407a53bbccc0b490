-- Saves the whole game, and puts it back: as it was, or with other cards in the places of some.

local position = require "position"
local variables = require "variables"

local snapshots = {}

local KEPT_AS_THEY_ARE = { "turn", "turn_of", "next_player", "choices" }

local zone_of = position.zone_of
local seen_by = position.seen_by

function snapshots.take()
  local snapshot = { piles = {}, seen_by = {}, mixes = #position.mixes, variables = variables.save() }
  for _, name in ipairs(KEPT_AS_THEY_ARE) do snapshot[name] = position[name] end
  for number, zone in ipairs(position.zones) do
    snapshot.piles[number] = table.move(zone.cards, 1, #zone.cards, 1, {})
  end
  for card, players in next, seen_by do snapshot.seen_by[card] = players end
  return snapshot
end

--- Puts a snapshot back. `stand_ins` gives, for some cards, the one that is to lie in its place.
function snapshots.restore(snapshot, stand_ins)
  for _, name in ipairs(KEPT_AS_THEY_ARE) do position[name] = snapshot[name] end
  position.ending = nil
  local was_seen_by = snapshot.seen_by
  for number, zone in ipairs(position.zones) do
    local saved, pile = snapshot.piles[number], {}
    for place = 1, #saved do
      local card = stand_ins[saved[place]] or saved[place]
      pile[place] = card
      zone_of[card] = zone
      seen_by[card] = was_seen_by[saved[place]]
    end
    zone.cards = pile
  end
  variables.restore(snapshot.variables)
end

return snapshots
