local COLS, ROWS, FRAMES = 160, 100, 700
local abs, atan, cos, floor, sin, sqrt =
  math.abs, math.atan, math.cos, math.floor, math.sin, math.sqrt

local shade, total = {}, 0
for x = 0, COLS - 1 do shade[x] = {} end

for frame = 1, FRAMES do
  local t = frame / 20
  local cx, cy = 80.25 + 40 * cos(t), 50.25 + 30 * sin(t * 1.3)
  for x = 0, COLS - 1 do
    local column = shade[x]
    for y = 0, ROWS - 1 do
      local dx, dy = x - cx, y - cy
      local v = sin(x / 16 + t) + cos((x + y) / 24 - t) + sin(sqrt(dx * dx + dy * dy) / 8)
      v = v + atan(dy / (abs(dx) + 1))
      column[y] = v
      total = total + abs(v)
    end
  end
end
print(floor(total), floor(shade[7][9] * 1000))
