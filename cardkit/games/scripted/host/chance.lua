-- The shuffles and dice of a real game, which follow from its seed alone; and the bots' own dice.

local cards = require "cards"
local failing = require "failing"

local chance = {}

local entry_of = cards.entry
local random = math.random

local PLACE_BITS = 16 -- more than the limit on cards needs
local PLACES = (1 << PLACE_BITS) - 1

--- Returns a number that looks random, and is always the same for these two. It is SplitMix64's output function.
function chance.number(seed, count)
  local bits = seed + count * 0x9e3779b97f4a7c15
  bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
  bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
  return (bits ~ (bits >> 31)) >> 1
end

local number = chance.number

--- A copy's place follows from the seed and its id, so decks that differ in a few cards are dealt almost alike.
local function order_by_seed(pile, seed)
  local keys, copies = {}, {}
  for place = 1, #pile do
    local entry, copy = entry_of[pile[place]], 1
    if entry.copies > 1 then
      copy = (copies[entry] or 0) + 1
      copies[entry] = copy
    end
    keys[place] = number(seed ~ entry.hash, copy) & ~PLACES | place
  end
  table.sort(keys)
  for place = 1, #keys do keys[place] = pile[keys[place] & PLACES] end
  return keys
end

--- `ids` are those of a record, which has the top card first.
local function order_as_recorded(pile, ids)
  if #ids ~= #pile then failing.fail("wrong-shuffle") end
  local copies = {}
  for _, card in ipairs(pile) do
    local id = entry_of[card].id
    copies[id] = copies[id] or {}
    table.insert(copies[id], card)
  end
  local order = {}
  for place = 1, #ids do
    order[place] = table.remove(copies[ids[#ids + 1 - place]] or {}) or failing.fail("wrong-shuffle")
  end
  return order
end

local function roll_as_recorded(sides, words)
  local rolled = #words == 1 and math.tointeger(tonumber(words[1]))
  if not rolled or rolled < 1 or rolled > sides then failing.fail("wrong-shuffle") end
  return rolled
end

--- Returns a game's functions for shuffling and for rolling. The first results are those that are `recorded`.
--- Each result is added to `results`: a pile, or a number.
function chance.of_game(seed, recorded, results)
  local function shuffled(pile)
    local count = #results + 1
    local order
    if recorded[count] then
      order = order_as_recorded(pile, recorded[count])
    else
      order = order_by_seed(pile, number(seed, count))
    end
    results[count] = table.move(order, 1, #order, 1, {})
    return order
  end

  local function rolled(sides)
    local count = #results + 1
    if recorded[count] then
      results[count] = roll_as_recorded(sides, recorded[count])
    else
      results[count] = number(seed, count) % sides + 1
    end
    return results[count]
  end

  return shuffled, rolled
end

--- Shuffles a list in place with the bots' dice, which math.randomseed sets; and returns it.
function chance.shuffle_list(list)
  for place = #list, 2, -1 do
    local other = random(place)
    list[place], list[other] = list[other], list[place]
  end
  return list
end

return chance
