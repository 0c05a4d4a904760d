local N, ROUNDS = 50000, 16
local floor = math.floor
local a = {}

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function sort()
  local gap = N
  repeat
    gap = floor(gap / 3) + 1
    for i = gap + 1, N do
      local held, j = a[i], i
      while j > gap and a[j - gap] > held do
        a[j] = a[j - gap]
        j = j - gap
      end
      a[j] = held
    end
  until gap == 1
end

local function find(x)
  local low, high = 1, N
  while low <= high do
    local middle = floor((low + high) / 2)
    local value = a[middle]
    if value == x then return middle end
    if value < x then low = middle + 1 else high = middle - 1 end
  end
  return 0
end

local check = 0
for _ = 1, ROUNDS do
  for i = 1, N do a[i] = rand(100000) end
  sort()
  for _ = 1, N do check = check + find(rand(100000)) end
end
print(check)
