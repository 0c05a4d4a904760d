local WORDS = 750
local byte, min = string.byte, math.min

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local d = {}
for i = 0, 20 do d[i] = {} end

local function edits(a, b)
  for i = 0, #a do d[i][0] = i end
  for j = 0, #b do d[0][j] = j end
  for i = 1, #a do
    local above, row, letter = d[i - 1], d[i], byte(a, i)
    for j = 1, #b do
      local cost = letter == byte(b, j) and 0 or 1
      row[j] = min(above[j] + 1, row[j - 1] + 1, above[j - 1] + cost)
    end
  end
  return d[#a][#b]
end

local words = {}
for i = 1, WORDS do
  local word = ""
  for _ = 1, 6 + rand(10) do word = word .. string.char(97 + rand(8)) end
  words[i] = word
end

local total = 0
for i = 1, WORDS do
  for j = 1, WORDS do total = total + edits(words[i], words[j]) end
end
print(total)
