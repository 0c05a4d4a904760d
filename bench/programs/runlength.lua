local RUNS, PASSES = 5000, 250
local byte, char, rep, sub, concat = string.byte, string.char, string.rep, string.sub, table.concat

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function pack(s)
  local out, count, i = {}, 0, 1
  while i <= #s do
    local c, n = byte(s, i), 1
    while byte(s, i + n) == c do n = n + 1 end
    count = count + 1
    out[count] = char(c) .. n
    i = i + n
  end
  return concat(out)
end

local function expand(s)
  local out, count = {}, 0
  for letter, digits in s:gmatch("(%a)(%d+)") do
    count = count + 1
    out[count] = rep(letter, tonumber(digits))
  end
  return concat(out)
end

local function shifted(s)
  local out = {}
  for i = 1, #s do out[i] = char((byte(s, i) - 65 + 7) % 26 + 65) end
  return concat(out)
end

local runs = {}
for i = 1, RUNS do runs[i] = rep(char(65 + rand(26)), rand(12) + 1) end

local plain, packed, total = concat(runs), "", 0
for _ = 1, PASSES do
  packed = pack(plain)
  if expand(packed) == plain then total = total + #packed + byte(packed) end
  plain = shifted(plain)
end
print(total, sub(packed, 1, 20))
