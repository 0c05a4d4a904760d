local BALLS, FRAMES, DT = 1000, 75000, 0.015625

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function reflect(ball, place, velocity, limit)
  if place < 0 then
    ball.hits = ball.hits + 1
    return -place, -velocity
  elseif place > limit then
    ball.hits = ball.hits + 1
    return 2 * limit - place, -velocity
  end
  return place, velocity
end

local function move(p)
  local vx, vy = p.vx, p.vy + 98 * DT
  p.x, p.vx = reflect(p, p.x + vx * DT, vx, 640)
  p.y, p.vy = reflect(p, p.y + vy * DT, vy, 360)
end

local balls = {}
for i = 1, BALLS do
  balls[i] = { x = rand(640), y = rand(360), vx = rand(400) - 200, vy = rand(400) - 200, hits = 0 }
end

for _ = 1, FRAMES do
  for i = 1, BALLS do move(balls[i]) end
end

local total = 0
for _, ball in ipairs(balls) do total = total + ball.hits + math.floor(ball.x) end
print(total)
