-- The deck's script, and the only names that it can reach.

local choosing = require "choosing"
local failing = require "failing"
local library = require "library"
local limits = require "limits"
local position = require "position"
local running = require "running"
local sealing = require "sealing"
local turns = require "turns"
local zones = require "zones"

local script = {
  globals = nil,
  game = nil,
  roots = nil, -- the tables from which all the script's variables can be reached
}

local chunk
local turn_limit
local given = {} -- all that the script has not written itself

--- Compiles the script's text, as counting.py gives it.
function script.load(text, rules)
  chunk = assert(load(text, running.SOURCE, "t", {}))
  turn_limit = rules.turn_limit
  for _, module in ipairs { library, zones, choosing, turns } do
    for name, word in next, module.words do given[name] = word end
  end
  given.rules = sealing.strict(rules, "unknown-rule")
end

local function noting_names_in(names)
  return function(variables, name, value)
    if name ~= nil then names[name] = true end
    rawset(variables, name, value)
  end
end

--- Returns a function that gives nil for a name that has had a value, and an error for any other.
local function missing_name(code, names, others)
  return function(_, name)
    if names[name] then return nil end
    local known = {}
    for each in next, names do known[each] = true end
    for each in next, others do known[each] = true end
    failing.unknown(code, name, known)
  end
end

local function new_variables(deck)
  local global_names, game_names = {}, {}
  script.game = setmetatable({}, {
    __index = missing_name("unknown-variable", game_names, {}),
    __newindex = noting_names_in(game_names),
  })
  given.players, given.deck, given.game = position.players, deck, script.game
  setmetatable(given, { __index = missing_name("unknown-name", global_names, given) })
  script.globals = setmetatable({}, { __index = given, __newindex = noting_names_in(global_names) })
  script.roots = { script.globals, script.game, global_names, game_names }
end

local function required_function(name)
  local found = rawget(script.globals, name)
  if type(found) ~= "function" then
    local written = {}
    for key, value in next, script.globals do
      if type(value) == "function" then written[key] = true end
    end
    failing.unknown("missing-function", name, written)
  end
  return found
end

--- Runs the script afresh, and then its setup().
function script.set_up()
  choosing.start()
  new_variables(zones.start())
  debug.setupvalue(chunk, 1, script.globals)
  chunk(running.more_steps)
  required_function("turn")
  required_function("setup")()
end

--- Plays turns until the game ends. It yields, with no choice, before each.
function script.play_turns()
  while true do
    if position.turn == turn_limit then
      position.ending = { is_finished = false, winners = {}, scores = {} }
    elseif position.turn >= limits.turns then
      failing.fail("endless-game")
    end
    coroutine.yield()
    position.turn = position.turn + 1
    position.turn_of = position.next_player
    position.next_player = position.left_of(position.turn_of)
    required_function("turn")(position.turn_of)
  end
end

return script
