-- Makes tables that a script can read but not change, so that nothing of one game is left in the next.

local failing = require "failing"

local sealing = {}

local is_sealed = setmetatable({}, { __mode = "k" })
sealing.is_sealed = is_sealed

local function refuse_change()
  failing.fail("read-only")
end

--- Returns a read-only table that does all else by a metatable.
function sealing.seal(metatable)
  metatable.__newindex = refuse_change
  local stand_in = setmetatable({}, metatable)
  is_sealed[stand_in] = true
  return stand_in
end

--- Returns a read-only stand-in for `values`. What they lack is asked of `on_missing(key)`.
function sealing.sealed(values, on_missing, length)
  setmetatable(values, { __index = function(_, key) return on_missing(key) end })
  return sealing.seal { __index = values, __len = length }
end

--- Returns a read-only stand-in, in which a name that `values` lack is the error of this code.
function sealing.strict(values, code)
  return sealing.sealed(values, function(key) failing.unknown(code, key, values) end)
end

return sealing
