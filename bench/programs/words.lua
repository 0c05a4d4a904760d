local WORDS, PASSES = 20000, 180

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local pieces = {}
for _ = 1, WORDS do
  for _ = 0, rand(3) do
    local at = rand(13) * 2 + 1
    pieces[#pieces + 1] = ("kaloMirenutaSovibeduPagoli"):sub(at, at + 1)
  end
  pieces[#pieces + 1] = rand(8) == 0 and ". " or " "
end
local prose = table.concat(pieces)

local tally = {}
for _ = 1, PASSES do
  for found in prose:gmatch("%a+") do
    local word = found:lower()
    tally[word] = (tally[word] or 0) + 1
  end
end

local distinct, check = 0, 0
for word, count in pairs(tally) do
  distinct = distinct + 1
  check = check + count * #word
end
print(distinct, check)
