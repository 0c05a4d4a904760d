local SIZE, SEARCHES = 200, 180
local wall, dist, queue_x, queue_y = {}, {}, {}, {}
local dx, dy = { 1, -1, 0, 0 }, { 0, 0, 1, -1 }

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function flood(start_x, start_y)
  for y = 1, SIZE do
    local row = dist[y]
    for x = 1, SIZE do row[x] = -1 end
  end
  dist[start_y][start_x] = 0
  queue_x[1], queue_y[1] = start_x, start_y
  local head, tail, sum = 1, 2, 0
  while head < tail do
    local x, y = queue_x[head], queue_y[head]
    head = head + 1
    local here = dist[y][x]
    sum = sum + here
    for d = 1, 4 do
      local nx, ny = x + dx[d], y + dy[d]
      if not wall[ny][nx] and dist[ny][nx] < 0 then
        dist[ny][nx] = here + 1
        queue_x[tail], queue_y[tail] = nx, ny
        tail = tail + 1
      end
    end
  end
  return sum
end

for y = 0, SIZE + 1 do
  wall[y], dist[y] = {}, {}
  for x = 0, SIZE + 1 do
    wall[y][x] = x == 0 or y == 0 or x > SIZE or y > SIZE or rand(100) < 28
  end
end

local total = 0
for _ = 1, SEARCHES do
  local x = rand(SIZE) + 1
  local y = rand(SIZE) + 1
  total = total + flood(x, y)
end
print(total)
