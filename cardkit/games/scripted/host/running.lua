-- Runs the script's code a step at a time, within the limits of instructions and time.

local failing = require "failing"
local limits = require "limits"
local script = require "script"

local running = {
  work = 0, -- grows with each step and with the instructions run, alike on every computer
  deadline = math.huge, -- in seconds of the processor
  still_alive = nil, -- tells the worker not to end the process yet
}

local INSTRUCTIONS_A_CHECK = 2000
local WORK_A_CHECK = 2 -- since those take about as long as two steps
local DEEPEST_CALL = 50 -- at which the script's line is looked for

local resume = coroutine.resume
local checks_left = 0
local last_sign_of_life = 0

function running.check_time()
  if os.clock() > running.deadline then failing.fail("too-slow") end
  if os.time() ~= last_sign_of_life then
    last_sign_of_life = os.time()
    running.still_alive()
  end
end

local function check()
  running.work = running.work + WORK_A_CHECK
  checks_left = checks_left - 1
  if checks_left < 0 then failing.fail("endless-loop") end
  running.check_time()
end

--- Returns a thread that is ready to run a function. Only such threads ever run the script's code.
function running.thread(body)
  local thread = coroutine.create(body)
  debug.sethook(thread, check, "", INSTRUCTIONS_A_CHECK)
  return thread
end

local function script_line(thread)
  for level = 0, DEEPEST_CALL do
    local call = debug.getinfo(thread, level, "Sl")
    if not call then return nil end
    if call.source == script.SOURCE then return call.currentline end
  end
end

--- Runs a thread until it yields or returns, and returns what it gave. Its error is raised with its line.
function running.step(thread, answer)
  running.work = running.work + 1
  checks_left = limits.instructions // INSTRUCTIONS_A_CHECK
  local has_worked, result = resume(thread, answer)
  if has_worked then return result end

  running.free_reserve()
  if type(result) ~= "table" then result = { code = "lua", details = { text = failing.shortened(result) } } end
  result.line = script_line(thread)
  error(result, 0)
end

-- A script that has filled the memory would otherwise leave none for its error.
local reserve = string.rep(" ", 500000)

function running.free_reserve()
  if reserve and collectgarbage("count") * 1024 > limits.memory / 2 then
    reserve = nil
    collectgarbage()
  end
end

return running
