local COLS, ROWS, GENERATIONS = 160, 120, 2000

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function grid()
  local rows = {}
  for y = 0, ROWS + 1 do
    local row = {}
    for x = 0, COLS + 1 do row[x] = 0 end
    rows[y] = row
  end
  return rows
end

local cell, fresh = grid(), grid()

local function advance()
  local living = 0
  for y = 1, ROWS do
    local above, row, below, out = cell[y - 1], cell[y], cell[y + 1], fresh[y]
    for x = 1, COLS do
      local n = above[x - 1] + above[x] + above[x + 1] + row[x - 1]
        + row[x + 1] + below[x - 1] + below[x] + below[x + 1]
      if n == 3 or (n == 2 and row[x] == 1) then
        out[x] = 1
        living = living + 1
      else
        out[x] = 0
      end
    end
  end
  for y = 1, ROWS do
    local row, out = cell[y], fresh[y]
    for x = 1, COLS do row[x] = out[x] end
  end
  return living
end

for y = 1, ROWS do
  for x = 1, COLS do
    if rand(3) == 0 then cell[y][x] = 1 end
  end
end

local total = 0
for _ = 1, GENERATIONS do total = total + advance() end
print(total)
