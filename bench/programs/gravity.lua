local BODIES, STEPS, DT = 40, 50000, 0.01
local abs, sqrt = math.abs, math.sqrt
local bodies = {}

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function advance()
  for i = 1, BODIES do
    local a = bodies[i]
    local x, y, z, vx, vy, vz, mass = a.x, a.y, a.z, a.vx, a.vy, a.vz, a.mass
    for j = i + 1, BODIES do
      local b = bodies[j]
      local dx, dy, dz = x - b.x, y - b.y, z - b.z
      local d2 = dx * dx + dy * dy + dz * dz + 1
      local pull, other = DT / (d2 * sqrt(d2)), b.mass
      vx = vx - dx * other * pull
      vy = vy - dy * other * pull
      vz = vz - dz * other * pull
      b.vx = b.vx + dx * mass * pull
      b.vy = b.vy + dy * mass * pull
      b.vz = b.vz + dz * mass * pull
    end
    a.vx, a.vy, a.vz = vx, vy, vz
  end
  for i = 1, BODIES do
    local a = bodies[i]
    a.x, a.y, a.z = a.x + a.vx * DT, a.y + a.vy * DT, a.z + a.vz * DT
  end
end

for i = 1, BODIES do
  bodies[i] =
    { x = rand(100), y = rand(100), z = rand(100), mass = rand(9) + 1, vx = 0, vy = 0, vz = 0 }
end

for _ = 1, STEPS do advance() end

local total = 0
for _, a in ipairs(bodies) do total = total + abs(a.x) + abs(a.y) + abs(a.z) end
print(math.floor(total * 1000))
