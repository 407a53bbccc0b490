-- The deck's cards. Each copy is a sealed table of fields; what the host knows of it is kept here.

local failing = require "failing"
local sealing = require "sealing"

local cards = {
  all = {}, -- every copy, in the catalogue's order
  number = {}, -- by copy: its place in `all`
  entry = {}, -- by copy: the catalogue's entry, with `index` from 0, `id`, `copies`, `hash` and `fields`
  is_single = {}, -- by copy: true if it is the only one of its card
  values = {}, -- for the fields that hold ids: the set of those that the deck has
}

--- Makes the copies of the catalogue's entries. Only the fields in `field_names` may be asked for.
function cards.load(entries, field_names, ids_by_field)
  local is_field = {}
  for _, name in ipairs(field_names) do is_field[name] = true end
  cards.is_field = is_field

  local function missing_field(name)
    if not is_field[name] then failing.unknown("unknown-field", name, is_field) end
    return nil
  end

  for position, entry in ipairs(entries) do
    entry.index = position - 1
    for _ = 1, entry.copies do
      local card = sealing.sealed(entry.fields, missing_field)
      cards.all[#cards.all + 1] = card
      cards.number[card] = #cards.all
      cards.entry[card] = entry
      cards.is_single[card] = entry.copies == 1
    end
  end
  for field, ids in next, ids_by_field do
    cards.values[field] = {}
    for _, id in ipairs(ids) do cards.values[field][id] = true end
  end
end

return cards
