local ITEMS, ROUNDS = 20000, 40

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function insert(node, value)
  if not node then return { value = value, lower = false, higher = false } end
  if value < node.value then
    node.lower = insert(node.lower, value)
  elseif value > node.value then
    node.higher = insert(node.higher, value)
  end
  return node
end

local function weight(node, depth)
  if not node then return 0 end
  return depth + weight(node.lower, depth + 1) + weight(node.higher, depth + 1)
end

local total = 0
for _ = 1, ROUNDS do
  local root = false
  for _ = 1, ITEMS do root = insert(root, rand(100000)) end
  total = total + weight(root, 1)
end
print(total)
