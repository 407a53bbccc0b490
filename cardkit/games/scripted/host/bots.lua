-- The bundled bots. Those that think see the game only through guessing.lua.
--
-- Both try their options in the same guesses and with the same dice, which cancels much of the luck between them.

local chance = require "chance"
local failing = require "failing"
local guessing = require "guessing"
local limits = require "limits"
local position = require "position"
local running = require "running"
local script = require "script"
local snapshots = require "snapshots"

local bots = {}

local random = math.random

local GREEDY_GUESSES = 3
local GREEDY_WIN = 1e12 -- outweighs any standing
local SEARCH_TRIES = 160
local WORK_A_TRY = 80 -- on average; when games are longer, search makes fewer tries
local WEIGHT_OF_LEAD = 1 -- beside that of a win
local FAILED_GUESSES = 40 -- after which a bot goes by what it has, or else plays at random
local PATIENT_TURNS = 100 -- after these, a search that finds no end to the game says so

--- Makes a choice in a guess, and then plays at random to the end of the game, or of `last_turn`.
local function play_on(knowledge, guess, place, last_turn)
  local thread = guessing.enter(knowledge, guess)
  position.pick_at_once = random
  running.resume(thread, place)
  while not position.ending and position.turn < last_turn do running.resume(thread) end
  position.pick_at_once = nil
end

local function share_of_win(player)
  local winners = position.ending.winners
  for _, winner in ipairs(winners) do
    if winner == player then return 1 / #winners end
  end
  if #winners == 0 then return 1 / position.players end
  return 0
end

--- Returns how far a player's score is ahead of the average, from -1 to 1. It tells apart two losses.
local function lead_of(player)
  local scores = position.ending.scores
  if #scores == 0 then return 0 end
  local spread = math.max(table.unpack(scores)) - math.min(table.unpack(scores))
  if spread == 0 then return 0 end
  local total = 0
  for _, score in ipairs(scores) do total = total + score end
  return position.ending.sign * (scores[player] - total / #scores) / spread
end

local function worth_of_ending(player)
  return share_of_win(player) + WEIGHT_OF_LEAD * lead_of(player)
end

local function worth_after_turn(player)
  if position.ending then return GREEDY_WIN * (share_of_win(player) - 1 / position.players) end
  local standing = rawget(script.globals, "standing")
  if type(standing) ~= "function" then return 0 end
  local worth = running.resume(coroutine.create(standing), player)
  if type(worth) ~= "number" or worth ~= worth then
    error({ code = "wrong-standing", details = {}, line = debug.getinfo(standing, "S").linedefined }, 0)
  end
  return worth
end

--- A guess may be a position that the script can never really reach, so its errors are no news.
local function attempt(thought, action, ...)
  running.check_time()
  local has_worked, result = pcall(action, ...)
  if has_worked then return true, result end
  if type(result) ~= "table" or result.code == "too-slow" then error(result, 0) end
  if result.code == "endless-game" then thought.has_met_no_end = true end
  if result.code == "endless-game" or result.code == "endless-loop" then thought.failures = FAILED_GUESSES end
  return false
end

--- Tries each of the candidates in one more guess. If any fails, the guess counts for none: else bots would
--- steer clear of a script's mistakes, and the playtest would never show them.
local function try_in_a_guess(thought, last_turn, worth)
  thought.guesses = thought.guesses + 1
  local _, guess = attempt(thought, guessing.guess, thought.knowledge, chance.number(thought.seed, thought.guesses))
  local worths = {}
  for number, candidate in ipairs(thought.candidates) do
    if not guess or not attempt(thought, play_on, thought.knowledge, guess, candidate.place, last_turn) then
      thought.failures = thought.failures + 1
      return
    end
    worths[number] = worth(thought.player)
  end
  for number, candidate in ipairs(thought.candidates) do candidate.total = candidate.total + worths[number] end
  thought.good_guesses = thought.good_guesses + 1
end

local function keep_best(thought, count)
  table.sort(thought.candidates, function(one, other)
    if one.total ~= other.total then return one.total > other.total end
    return one.lot < other.lot
  end)
  thought.candidates = table.move(thought.candidates, 1, count, 1, {})
end

local function try_for_standing(thought, guesses, last_turn)
  local last_guess = thought.good_guesses + guesses
  while thought.good_guesses < last_guess and thought.failures < FAILED_GUESSES do
    try_in_a_guess(thought, last_turn, worth_after_turn)
  end
end

local function are_all_equal(candidates)
  for _, candidate in ipairs(candidates) do
    if candidate.total ~= candidates[1].total then return false end
  end
  return true
end

--- Where choices only count once everyone has had a turn, the last player alone would see their worth,
--- and would win most games. So if a turn shows no difference, the bot looks a whole round ahead.
local function think_greedily(thought)
  local this_turn = position.turn
  if not rawget(script.globals, "standing") then return try_for_standing(thought, 1, this_turn) end
  try_for_standing(thought, GREEDY_GUESSES, this_turn)
  if are_all_equal(thought.candidates) then
    try_for_standing(thought, GREEDY_GUESSES, this_turn + position.players - 1)
  end
end

--- Sequential halving: each round has an equal share of the tries, and the worse half of the options drop out.
local function search(thought, tries)
  keep_best(thought, math.min(#thought.candidates, math.max(2, tries // 2)))
  local rounds = 1
  while 1 << rounds < #thought.candidates do rounds = rounds + 1 end
  for _ = 1, rounds do
    local last_guess = thought.good_guesses + math.max(1, tries // rounds // #thought.candidates)
    local most_work = running.work + tries * WORK_A_TRY // rounds
    while thought.good_guesses < last_guess and running.work < most_work and thought.failures < FAILED_GUESSES do
      try_in_a_guess(thought, math.huge, worth_of_ending)
    end
    keep_best(thought, (#thought.candidates + 1) // 2)
  end
end

--- `lot` is a random order, which settles which of two equally good options is taken.
local function new_thought(turn, choice, seed)
  local places = {}
  for place = 1, #choice.options do places[place] = place end
  math.randomseed(seed)
  local candidates = {}
  for lot, place in ipairs(chance.shuffle_list(places)) do candidates[lot] = { place = place, lot = lot, total = 0 } end
  return {
    player = choice.player,
    knowledge = guessing.knowledge(turn, choice),
    seed = seed,
    candidates = candidates,
    guesses = 0,
    good_guesses = 0,
    failures = 0,
  }
end

function bots.at_random(seed, options)
  return seed % options + 1
end

--- Returns the place of the option that a bot picks. A bot has a `name`, and `search` may have its `tries`.
function bots.pick(bot, turn, choice, seed)
  if #choice.options == 1 then return 1 end
  if bot.name == "random" then return bots.at_random(seed, #choice.options) end

  local thought = new_thought(turn, choice, seed)
  local now = snapshots.take()
  local real = {}
  for _, name in ipairs { "mixes", "story", "gained_by", "shuffled", "rolled" } do
    real[name], position[name] = position[name], nil
  end
  if bot.name == "greedy" then
    think_greedily(thought)
  else
    local tries = bot.tries or SEARCH_TRIES
    running.deadline = os.clock() + limits.move_seconds * math.max(1, tries / SEARCH_TRIES)
    search(thought, tries)
  end
  snapshots.restore(now, {})
  position.pick_at_once = nil
  for name, value in next, real do position[name] = value end

  if thought.has_met_no_end and thought.good_guesses == 0 and position.turn > PATIENT_TURNS then
    failing.fail("endless-game")
  end
  keep_best(thought, 1)
  return thought.candidates[1].place
end

return bots
