local SIZE, LIMIT = 1200, 400

local total = 0
for py = 0, SIZE - 1 do
  local ci = py * 2.4 / SIZE - 1.2
  for px = 0, SIZE - 1 do
    local cr = px * 3 / SIZE - 2.1
    local zr, zi, n = 0, 0, 0
    while n < LIMIT and zr * zr + zi * zi <= 4 do
      zr, zi = zr * zr - zi * zi + cr, 2 * zr * zi + ci
      n = n + 1
    end
    total = total + n
  end
end
print(total)
