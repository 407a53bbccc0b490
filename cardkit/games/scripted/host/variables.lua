-- Saves and restores the script's variables: its globals, `game`, and the locals that its functions share.
--
-- They are restored in place, so that a turn which is waiting for a choice goes on undisturbed.

local failing = require "failing"
local limits = require "limits"
local running = require "running"
local script = require "script"
local sealing = require "sealing"

local variables = {}

local is_sealed = sealing.is_sealed

local shared_locals = setmetatable({}, { __mode = "k" }) -- by function; asking Lua for them is slow

--- Returns the locals that a function shares with others, each by an id. The host's functions have none.
local function locals_of(holder)
  if not shared_locals[holder] then
    local about, ids = debug.getinfo(holder, "Su"), {}
    if about.source == running.SOURCE then
      for index = 1, about.nups do ids[index] = debug.upvalueid(holder, index) end
    end
    shared_locals[holder] = ids
  end
  return shared_locals[holder]
end

--- Returns all that the script can reach: the fields of each of its `tables`, and its shared `locals`.
function variables.save()
  local saved = { tables = {}, locals = {} }
  local holders, is_listed, values = {}, {}, 0

  local function list(value)
    values = values + 1
    local sort = type(value)
    if (sort == "table" or sort == "function") and not is_listed[value] and not is_sealed[value] then
      is_listed[value] = true
      holders[#holders + 1] = value
    end
  end

  for _, root in ipairs(script.roots) do list(root) end
  for _, holder in ipairs(holders) do
    if type(holder) == "table" then
      local fields = {}
      for key, value in next, holder do
        fields[key] = value
        list(value)
        if type(key) == "table" or type(key) == "function" then list(key) end
        if values > limits.values then failing.fail("too-many-values") end
      end
      saved.tables[holder] = fields
    else
      for index, id in ipairs(locals_of(holder)) do
        if not is_listed[id] then
          is_listed[id] = true
          local name, value = debug.getupvalue(holder, index)
          table.insert(saved.locals, { holder = holder, index = index, name = name, value = value })
          list(value)
        end
      end
    end
  end
  return saved
end

function variables.restore(saved)
  for holder, fields in next, saved.tables do
    for key in next, holder do
      if fields[key] == nil then holder[key] = nil end
    end
    for key, value in next, fields do rawset(holder, key, value) end
  end
  for _, shared in ipairs(saved.locals) do debug.setupvalue(shared.holder, shared.index, shared.value) end
end

return variables
