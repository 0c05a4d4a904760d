local SIZE, COLUMNS, FRAMES = 48, 320, 8000
local abs, cos, floor, sin = math.abs, math.cos, math.floor, math.sin
local map = {}

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function cast(px, py, dx, dy)
  local cell_x, cell_y = floor(px), floor(py)
  local span_x, span_y = abs(1 / dx), abs(1 / dy)
  local edge_x = (dx < 0 and px - cell_x or cell_x + 1 - px) * span_x
  local edge_y = (dy < 0 and py - cell_y or cell_y + 1 - py) * span_y
  local way_x, way_y = dx < 0 and -1 or 1, dy < 0 and -1 or 1
  local reach
  repeat
    if edge_x < edge_y then
      reach, edge_x, cell_x = edge_x, edge_x + span_x, cell_x + way_x
    else
      reach, edge_y, cell_y = edge_y, edge_y + span_y, cell_y + way_y
    end
  until map[cell_y][cell_x]
  return reach
end

for y = 0, SIZE do
  map[y] = {}
  for x = 0, SIZE do map[y][x] = rand(25) == 0 or x == 0 or y == 0 or x == SIZE or y == SIZE end
end

local total = 0
for frame = 1, FRAMES do
  local facing = frame * 0.01
  local px, py = 24.3 + 10 * cos(facing / 3), 24.6 + 10 * sin(facing / 3)
  for column = 0, COLUMNS - 1 do
    local a = facing + (column - 160.5) / 300
    total = total + 200 / (cast(px, py, cos(a), sin(a)) + 1)
  end
end
print(floor(total))
