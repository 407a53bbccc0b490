-- Drives one real game: from choice to choice, noting for the bots what each turn has seen.

local bots = require "bots"
local cards = require "cards"
local chance = require "chance"
local guessing = require "guessing"
local limits = require "limits"
local moving = require "moving"
local position = require "position"
local running = require "running"
local script = require "script"
local snapshots = require "snapshots"

local game = {
  seed = nil,
  choice = nil, -- the one that is waiting; nil once the game is over
  chance_results = nil,
  real_turn = 0, -- the position's turn is a guessed one while a bot thinks
}

local TRIAL_SETUPS = 24

local thread
local turn -- what guessing.lua needs of the present turn; nil if no bot is going to think
local seconds_left

--- Gives the next move its time. The game as a whole has less than all its moves together.
local function start_clock()
  local now = os.clock()
  running.deadline = now + math.min(limits.move_seconds, seconds_left)
  return now
end

local function set_up(seed, recorded)
  position.turn, position.turn_of, position.next_player, position.choices = 0, 1, 1, 0
  position.ending = nil
  game.seed, game.chance_results, game.real_turn = seed, {}, 0
  local shuffled, rolled = chance.of_game(seed, recorded, game.chance_results)
  position.shuffled = shuffled
  function position.rolled(sides)
    local number = rolled(sides)
    if turn then table.insert(turn.rolls, number) end
    return number
  end
  running.resume(coroutine.create(script.set_up))
end

--- Runs the script on to its next choice, or to the end of the game.
local function advance(place)
  local choice
  while not choice and not position.ending do
    choice = running.resume(thread, place)
    place = nil
    if not choice and not position.ending then
      game.real_turn = position.turn + 1
      if turn then
        turn = { start = snapshots.take(), made = {}, rolls = {} }
        running.check_time()
      end
    end
  end
  game.choice = choice
  if position.ending then moving.count_gains(cards.all) end
end

--- Sorts the cards into those that setup() can leave together, by trying it. No real game is looked at.
local function find_families()
  local joined_to = {} -- by card, and by a zone's number
  local function family_of(member)
    while joined_to[member] do member = joined_to[member] end
    return member
  end
  for seed = 1, TRIAL_SETUPS do
    if not pcall(set_up, seed, {}) then return {} end
    for _, card in ipairs(cards.all) do
      local own, zones = family_of(card), family_of(position.zone_of[card].number)
      if own ~= zones then joined_to[own] = zones end
    end
  end
  local families = {}
  for _, card in ipairs(cards.all) do families[card] = family_of(card) end
  return families
end

--- Deals a game. `wanted` says what is to be kept: the `story`, or the `turns` for bots.
--- It may have a function to be called `after_setup`, and the position's `pick_at_once`.
function game.start(players, seed, recorded, wanted)
  seconds_left = limits.game_seconds
  position.story, position.mixes, position.gained_by, turn = nil, nil, nil, nil
  if players ~= position.players then
    position.seat(players)
    start_clock()
    guessing.family = find_families()
  end
  position.gained, position.gained_by = {}, {}
  for player = 1, players do position.gained[player] = {} end
  if wanted.turns then position.mixes = {} end

  start_clock()
  set_up(seed, recorded)
  if wanted.after_setup then wanted.after_setup() end
  if wanted.story then position.story = {} end
  if wanted.turns then turn = { rolls = {} } end
  position.pick_at_once = wanted.pick_at_once
  thread = coroutine.create(script.play_turns)
  advance()
end

--- Answers the choice that is waiting.
function game.answer(place)
  local choice = game.choice
  local option = choice.options[place]
  local seen_by = position.seen_by[option]
  table.insert(turn.made, {
    player = choice.player,
    is_secret = choice.sort == "secret",
    option = option,
    place = place,
    zone = position.zone_of[option],
    is_face_down = seen_by and seen_by & (1 << choice.player) == 0,
  })
  advance(place)
end

--- Does something for one move, within the limits of time.
function game.timed(action, argument)
  local start = start_clock()
  local result = action(argument)
  seconds_left = seconds_left - (os.clock() - start)
  return result
end

local function seed_of_choice()
  return chance.number(~game.seed, position.choices)
end

local function pick(bot)
  return bots.pick(bot, turn, game.choice, seed_of_choice())
end

local function pick_at_random(options)
  return bots.at_random(seed_of_choice(), options)
end

--- Returns the place of the option that a bot picks. It depends only on the seed and the game so far.
function game.think(bot)
  if bot.name == "search" then return pick(bot) end -- it has a limit of time of its own
  return game.timed(pick, bot)
end

--- Plays a whole game. `seated` has a bot for each player.
function game.play(seated, seed)
  local thinks = false
  for _, bot in ipairs(seated) do thinks = thinks or bot.name ~= "random" end
  if thinks then
    game.start(#seated, seed, {}, { turns = true })
  else -- the game is then played as it starts, in the time of one move
    game.start(#seated, seed, {}, { pick_at_once = pick_at_random })
  end
  while game.choice do game.timed(game.answer, game.think(seated[game.choice.player])) end
  running.check_time()
end

return game
