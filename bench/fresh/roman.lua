local PASSES = 300
local find, sub = string.find, string.sub
local worth = { 1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1 }
local symbol = { "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I" }
local value = { I = 1, V = 5, X = 10, L = 50, C = 100, D = 500, M = 1000 }

local function roman(rest)
  local s = ""
  for k = 1, 13 do
    while rest >= worth[k] do s, rest = s .. symbol[k], rest - worth[k] end
  end
  return s
end

local function arabic(s)
  local sum, largest = 0, 0
  for k = #s, 1, -1 do
    local v = value[sub(s, k, k)]
    if v < largest then sum = sum - v else sum, largest = sum + v, v end
  end
  return sum
end

local letters, found = 0, 0
for _ = 1, PASSES do
  for n = 1, 3999 do
    local r = roman(n)
    if arabic(r) == n then letters = letters + #r end
    if find(r, "XI", 1, true) then found = found + 1 end
  end
end
print(letters, found)
