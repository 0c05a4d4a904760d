local FORMULAS, PASSES = 200, 1600
local byte = string.byte
local SPACE, PLUS, MINUS, STAR, OPEN, ZERO, NINE = byte(" +-*(09", 1, -1)
local source, cursor, look

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function invent(depth)
  if depth == 0 then return tostring(rand(30) + 1) end
  local first, at = invent(depth - 1), rand(4) + 1
  local whole = first .. " " .. ("+-*+"):sub(at, at) .. " " .. invent(depth - 1)
  return rand(2) == 0 and "(" .. whole .. ")" or whole
end

local function advance()
  repeat
    cursor = cursor + 1
    look = byte(source, cursor) or 0
  until look ~= SPACE
end

local sum

local function factor()
  local value = 0
  if look == OPEN then
    advance()
    value = sum()
    advance()
  else
    while look >= ZERO and look <= NINE do
      value = value * 10 + look - ZERO
      advance()
    end
  end
  return value
end

local function product()
  local value = factor()
  while look == STAR do
    advance()
    value = value * factor()
  end
  return value
end

function sum()
  local value = product()
  while true do
    if look == PLUS then
      advance()
      value = value + product()
    elseif look == MINUS then
      advance()
      value = value - product()
    else
      return value
    end
  end
end

local formulas, total = {}, 0
for i = 1, FORMULAS do formulas[i] = invent(4) end

for _ = 1, PASSES do
  for i = 1, FORMULAS do
    source, cursor = formulas[i], 0
    advance()
    total = total + sum() / 1000
  end
end
print(math.floor(total / PASSES))
