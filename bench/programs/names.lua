local PEOPLE, ROUNDS = 20000, 24
local char, floor = string.char, math.floor
local people, spare = {}, {}

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function merge_sort(low, high)
  if low >= high then return end
  local middle = floor((low + high) / 2)
  merge_sort(low, middle)
  merge_sort(middle + 1, high)
  local i, j = low, middle + 1
  for k = low, high do
    if j > high or (i <= middle and people[i] <= people[j]) then
      spare[k], i = people[i], i + 1
    else
      spare[k], j = people[j], j + 1
    end
  end
  for k = low, high do people[k] = spare[k] end
end

local total = 0
for attempt = 1, ROUNDS do
  for i = 1, PEOPLE do
    local name = char(65 + rand(26))
    for _ = 1, 3 + rand(6) do name = name .. char(97 + rand(26)) end
    people[i] = name
  end
  merge_sort(1, PEOPLE)
  total = total + #people[attempt * 100] + people[PEOPLE / 2]:byte(-1)
end
print(total, people[1], people[PEOPLE])
