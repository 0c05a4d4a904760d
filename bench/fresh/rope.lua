local KNOTS, FRAMES, GAP = 60, 45000, 4
local abs, sqrt = math.abs, math.sqrt

local function fall(n)
  local x, y = n.x, n.y
  n.x, n.y = x + (x - n.old_x) * 0.99, y + (y - n.old_y) * 0.99 + 0.05
  n.old_x, n.old_y = x, y
end

local function tighten(a, b)
  local dx, dy = b.x - a.x, b.y - a.y
  local share = (1 - GAP / sqrt(dx * dx + dy * dy)) / 2
  a.x, a.y = a.x + dx * share, a.y + dy * share
  b.x, b.y = b.x - dx * share, b.y - dy * share
end

local k, total = {}, 0
for i = 0, KNOTS do k[i] = { x = 0, y = i * GAP, old_x = 0, old_y = i * GAP } end

for frame = 1, FRAMES do
  for i = 1, KNOTS do fall(k[i]) end
  for _ = 1, 8 do
    k[0].x, k[0].y = abs(frame % 200 - 100) / 4, 0
    for i = 1, KNOTS do tighten(k[i - 1], k[i]) end
  end
  total = total + k[KNOTS].x
end
print(math.floor(total))
