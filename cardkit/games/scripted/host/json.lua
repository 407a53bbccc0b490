-- Writes the host's answers. An empty table is a list.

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
    for place, item in ipairs(value) do
      parts[place] = math.type(item) == "integer" and item or json.write(item)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in next, value do parts[#parts + 1] = '"' .. key .. '":' .. json.write(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

return json
