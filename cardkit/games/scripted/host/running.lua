-- Runs the script's code from one stop to the next, within the limits of steps and time.

local failing = require "failing"
local limits = require "limits"

local running = {
  SOURCE = "=script", -- what Lua's debug library calls the script's functions
  work = 0, -- grows with each stop and with the script's steps, alike on every computer
  deadline = math.huge, -- in seconds of the processor
  still_alive = nil, -- tells the worker not to end the process yet
}

local STEPS_A_CHECK = 200
local WORK_A_CHECK = 3 -- since those take about as long as three choices
local CHECKS_A_MOVE = limits.steps // STEPS_A_CHECK
local ENDLESS_CALLS = 10000
local DEEPEST_CALL = 50 -- at which the script's line is looked for

local resume = coroutine.resume
local checks_left = 0
local last_sign_of_life = 0

-- A script that has filled the memory would otherwise leave none for its error.
local reserve = string.rep(" ", 500000)

function running.free_reserve()
  if reserve and collectgarbage("count") * 1024 > limits.memory / 2 then
    reserve = nil
    collectgarbage()
  end
end

function running.check_time()
  if os.clock() > running.deadline then failing.fail("too-slow") end
  if os.time() ~= last_sign_of_life then
    last_sign_of_life = os.time()
    running.still_alive()
  end
end

--- The script calls this when it has used up its steps, as counting.py has made it do.
function running.more_steps()
  running.work = running.work + WORK_A_CHECK
  checks_left = checks_left - 1
  if checks_left < 0 then failing.fail("endless-loop") end
  running.check_time()
  return STEPS_A_CHECK
end

local function script_line(thread)
  for level = 0, DEEPEST_CALL do
    local call = debug.getinfo(thread, level, "Sl")
    if not call then return nil end
    if call.source == running.SOURCE then return call.currentline end
  end
end

function running.start_move()
  running.work = running.work + 1
  checks_left = CHECKS_A_MOVE
end

--- Runs a coroutine until it yields or returns, and returns what it gave. Its error is raised with its line.
function running.resume(thread, answer)
  running.start_move()
  local has_worked, result = resume(thread, answer)
  if has_worked then return result end

  running.free_reserve()
  if debug.getinfo(thread, ENDLESS_CALLS, "l") then result = "stack overflow" end -- whichever limit it met
  if type(result) ~= "table" then
    result = { code = "lua", details = { text = failing.shortened(result) } }
  end
  result.line = script_line(thread)
  error(result, 0)
end

return running
