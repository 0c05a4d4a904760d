local W, GRAINS = 61, 200000
local height, xs, ys, pending = {}, {}, {}, 0

local function drop(x, y)
  if x < 1 or x > W or y < 1 or y > W then return end
  local column = height[x]
  local pile = column[y] + 1
  column[y] = pile
  if pile == 4 then
    pending = pending + 1
    xs[pending], ys[pending] = x, y
  end
end

for x = 1, W do
  height[x] = {}
  for y = 1, W do height[x][y] = 0 end
end

local topples, sum = 0, 0
for _ = 1, GRAINS do
  drop(31, 31)
  while pending > 0 do
    local x, y = xs[pending], ys[pending]
    pending = pending - 1
    height[x][y] = height[x][y] - 4
    topples = topples + 1
    drop(x - 1, y)
    drop(x + 1, y)
    drop(x, y - 1)
    drop(x, y + 1)
  end
end

for x = 1, W do
  for y = 1, W do sum = sum + height[x][y] end
end
print(topples, sum)
