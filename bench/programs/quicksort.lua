local ITEMS, ROUNDS = 100000, 20
local floor = math.floor

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function quicksort(a, low, high)
  local pivot = a[floor((low + high) / 2)]
  local i, j = low, high
  repeat
    while a[i] < pivot do i = i + 1 end
    while a[j] > pivot do j = j - 1 end
    if i <= j then
      a[i], a[j] = a[j], a[i]
      i, j = i + 1, j - 1
    end
  until i > j
  if low < j then quicksort(a, low, j) end
  if i < high then quicksort(a, i, high) end
end

local values, check = {}, 0
for _ = 1, ROUNDS do
  for i = 1, ITEMS do values[i] = rand(1000000) end
  quicksort(values, 1, ITEMS)
  for i = 1, ITEMS, 100 do check = (check * 31 + values[i]) % 1000003 end
end
print(check)
