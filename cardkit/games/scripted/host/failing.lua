-- Stops a script with an error that script_errors.py puts into words.

local failing = {}

local LONGEST_QUOTE = 200

--- Raises the error of this code. `details` are what its message quotes.
function failing.fail(code, details)
  error({ code = code, details = details or {} }, 0)
end

--- Returns a text cut to a length that can be shown.
function failing.shortened(text)
  return text:sub(1, LONGEST_QUOTE)
end

--- Raises the error for a name that is not among the keys of `known`.
function failing.unknown(code, name, known)
  local names = {}
  for key in next, known do
    if type(key) == "string" then names[#names + 1] = failing.shortened(key) end
  end
  table.sort(names)
  if type(name) == "table" or type(name) == "function" then name = "?" end
  failing.fail(code, { name = failing.shortened(tostring(name)), known = names })
end

return failing
