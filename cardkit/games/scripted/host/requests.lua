-- Answers the requests of connection.py. One Lua state holds one deck, and one game of it at a time.

local cards = require "cards"
local describing = require "describing"
local game = require "game"
local json = require "json"
local position = require "position"
local running = require "running"
local script = require "script"

collectgarbage("generational") -- nearly all that a game makes is dropped within a turn

local handlers = {}

local game_number -- within a request for several

function handlers.load(request)
  cards.load(request.cards, request.fields, request.ids)
  script.load(request.script, request.rules)
  return {}
end

local function answer(place)
  position.story = {}
  game.timed(game.answer, place + 1)
end

function handlers.start(request)
  local wanted = { story = true, turns = true, after_setup = describing.name_zones }
  game.start(request.players, request.seed, request.shuffles, wanted)
  for _, place in ipairs(request.moves) do answer(place) end
  return describing.position(0)
end

function handlers.move(request)
  local chances_before = #game.chance_results
  answer(request.place)
  return describing.position(chances_before)
end

function handlers.suggest(request)
  return { place = game.think(request.bot) - 1 }
end

function handlers.play(request)
  local played = {}
  for number, wanted in ipairs(request.games) do
    game_number = number - 1
    game.play(wanted.bots, wanted.seed)
    played[number] = json.write(describing.progress())
  end
  return "[" .. table.concat(played, ",") .. "]"
end

--- Returns the answer to a request, as JSON. After an error, this Lua state must not be used again.
return function(request, still_alive)
  running.still_alive = still_alive
  game_number = nil
  local has_worked, result = pcall(handlers[request.name], request)
  if not has_worked then
    running.free_reserve()
    if type(result) ~= "table" then result = { code = "lua", details = { text = result } } end
    result.turn, result.game = game.real_turn, game_number
    return json.write { failure = result }
  end
  if type(result) == "string" then return result end
  return json.write(result)
end
