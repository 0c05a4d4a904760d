local ROUNDS = 18
local PUZZLE = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
local floor = math.floor
local grid, tries = {}, 0

local function fits(row, col, digit)
  local line = grid[row]
  for k = 0, 8 do
    if line[k] == digit or grid[k][col] == digit then return false end
  end
  local top, edge = row - row % 3, col - col % 3
  for r = top, top + 2 do
    line = grid[r]
    for c = edge, edge + 2 do
      if line[c] == digit then return false end
    end
  end
  return true
end

local function solve(square)
  if square == 81 then return true end
  local row, col = floor(square / 9), square % 9
  local line = grid[row]
  if line[col] ~= 0 then return solve(square + 1) end
  for digit = 1, 9 do
    if fits(row, col, digit) then
      tries = tries + 1
      line[col] = digit
      if solve(square + 1) then return true end
      line[col] = 0
    end
  end
  return false
end

local check = 0
for row = 0, 8 do grid[row] = {} end
for _ = 1, ROUNDS do
  for i = 0, 80 do grid[floor(i / 9)][i % 9] = tonumber(PUZZLE:sub(i + 1, i + 1)) end
  if solve(0) then check = check + grid[0][1] * 10 + grid[8][8] end
end
print(tries, check)
