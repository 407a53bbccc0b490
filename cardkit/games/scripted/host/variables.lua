-- Saves and restores the script's variables: its globals, `game`, and the locals that its functions share.
--
-- They are restored in place, so that a turn which is waiting for a choice goes on undisturbed.

local failing = require "failing"
local limits = require "limits"
local script = require "script"
local sealing = require "sealing"

local variables = {}

local is_sealed = sealing.is_sealed

--- Calls `visit(holder, key, value)` for each field of a table, and each shared local of a function, that
--- the script can reach; those nearest to its globals come first. Returns the holders.
function variables.walk(visit)
  local holders, is_listed, values = {}, {}, 0

  local function list(value)
    local is_holder = type(value) == "table" and not is_sealed[value]
      or type(value) == "function" and debug.getinfo(value, "S").source == script.SOURCE
    if is_holder and not is_listed[value] then
      is_listed[value] = true
      holders[#holders + 1] = value
    end
  end

  local function found(holder, key, value)
    values = values + 1
    if values > limits.values then failing.fail("too-many-values") end
    visit(holder, key, value)
    list(key)
    list(value)
  end

  for _, root in ipairs(script.roots) do list(root) end
  for _, holder in ipairs(holders) do
    if type(holder) == "table" then
      for key, value in next, holder do found(holder, key, value) end
    else
      for index = 1, debug.getinfo(holder, "u").nups do
        found(holder, index, (select(2, debug.getupvalue(holder, index))))
      end
    end
  end
  return holders
end

function variables.save()
  local saved = { tables = {}, locals = {} }
  local holders = variables.walk(function(holder, key, value)
    if type(holder) == "function" then
      saved.locals[#saved.locals + 1] = { holder = holder, index = key, value = value }
    else
      saved.tables[holder] = saved.tables[holder] or {}
      saved.tables[holder][key] = value
    end
  end)
  for _, holder in ipairs(holders) do
    if type(holder) == "table" then saved.tables[holder] = saved.tables[holder] or {} end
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
