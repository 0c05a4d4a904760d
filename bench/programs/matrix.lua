local N, POWERS = 120, 150

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function multiply(p, q, product)
  for i = 1, #p do
    local row, out = p[i], product[i]
    for j = 1, #q[1] do
      local sum = 0
      for k = 1, #row do sum = sum + row[k] * q[k][j] end
      out[j] = sum
    end
  end
end

local a, b, c = {}, {}, {}
for i = 1, N do
  a[i], b[i], c[i] = {}, {}, {}
  local weight = 0
  for j = 1, N do
    a[i][j], b[i][j], c[i][j] = rand(100), i == j and 1 or 0, 0
    weight = weight + a[i][j]
  end
  for j = 1, N do a[i][j] = a[i][j] / weight end
end

for _ = 1, POWERS, 2 do
  multiply(a, b, c)
  multiply(a, c, b)
end
print(math.floor(b[1][1] * 1e9), math.floor(b[N][N] * 1e9))
