local N, ROUNDS = 12, 4
local column, rising, falling = {}, {}, {}
for i = 1, 2 * N do column[i], rising[i], falling[i] = false, false, false end
local solutions = 0

local function place(row)
  if row > N then
    solutions = solutions + 1
    return
  end
  for c = 1, N do
    local up, down = row + c, row - c + N
    if not (column[c] or rising[up] or falling[down]) then
      column[c], rising[up], falling[down] = true, true, true
      place(row + 1)
      column[c], rising[up], falling[down] = false, false, false
    end
  end
end

for _ = 1, ROUNDS do place(1) end
print(solutions)
