-- Writes the host's answers. An empty table is a list, and a list that starts with a number has only numbers.

local json = {}

local function escaped(letter)
  return string.format("\\u%04x", string.byte(letter))
end

local function text(value)
  while not utf8.len(value) do -- a script can cut a letter in two
    local _, place = utf8.len(value)
    value = value:sub(1, place - 1) .. "?" .. value:sub(place + 1)
  end
  return '"' .. string.gsub(value, '[\0-\31"\\]', escaped) .. '"'
end

function json.write(value)
  if type(value) == "string" then return text(value) end
  if math.type(value) == "float" then return string.format("%.17g", value) end
  if type(value) ~= "table" then return tostring(value) end

  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    if math.type(value[1]) == "integer" then return "[" .. table.concat(value, ",") .. "]" end
    for place, item in ipairs(value) do parts[place] = json.write(item) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in next, value do parts[#parts + 1] = '"' .. key .. '":' .. json.write(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

return json
