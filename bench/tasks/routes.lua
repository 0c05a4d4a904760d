-- The twin of routes.bas: A* with a binary heap, over flat arrays that have a blocked border.
local seed = 1
local function pick(count)
  seed = seed * 16807 % 2147483647
  return seed % count
end

local SIDE, DIAGONAL = 1002, math.sqrt(2)
local abs, min, floor = math.abs, math.min, math.floor
local blocked, cost, seen, closed = {}, {}, {}, {}
for y = 0, SIDE - 1 do
  for x = 0, SIDE - 1 do
    local cell = y * SIDE + x
    blocked[cell] = x == 0 or y == 0 or x == SIDE - 1 or y == SIDE - 1
    cost[cell], seen[cell], closed[cell] = 0, 0, 0
  end
end
for _ = 1, 6000 do
  local x, y, across = 21 + pick(930), 21 + pick(930), pick(2)
  for i = 0, 5 + pick(25) do
    blocked[(y + i * (1 - across)) * SIDE + x + i * across] = true
  end
end

local keys, cells, size = {}, {}, 0

local function push(key, cell)
  size = size + 1
  local at = size
  while at > 1 and keys[floor(at / 2)] > key do
    local parent = floor(at / 2)
    keys[at], cells[at], at = keys[parent], cells[parent], parent
  end
  keys[at], cells[at] = key, cell
end

local function pop()
  local top, key, cell, at = cells[1], keys[size], cells[size], 1
  size = size - 1
  while 2 * at <= size do
    local child = 2 * at
    if child < size and keys[child + 1] < keys[child] then child = child + 1 end
    if keys[child] >= key then break end
    keys[at], cells[at], at = keys[child], cells[child], child
  end
  keys[at], cells[at] = key, cell
  return top
end

local DX, DY = { 1, -1, 0, 0, 1, 1, -1, -1 }, { 0, 0, 1, -1, 1, -1, 1, -1 }

local function distance(trip, start, goal)
  local goal_x, goal_y = goal % SIDE, floor(goal / SIDE)
  size, cost[start], seen[start] = 0, 0, trip
  push(0, start)
  while size > 0 do
    local cell = pop()
    if cell == goal then return cost[cell] end
    if closed[cell] ~= trip then
      closed[cell] = trip
      local x, y = cell % SIDE, floor(cell / SIDE)
      for way = 1, 8 do
        local dx, dy = DX[way], DY[way]
        local next_cell = cell + dy * SIDE + dx
        if not (blocked[next_cell] or blocked[cell + dx] or blocked[cell + dy * SIDE]) then
          local through = cost[cell] + (way > 4 and DIAGONAL or 1)
          if seen[next_cell] ~= trip or through < cost[next_cell] - 1e-9 then
            seen[next_cell], cost[next_cell] = trip, through
            local across, down = abs(x + dx - goal_x), abs(y + dy - goal_y)
            push(through + across + down - (2 - DIAGONAL) * min(across, down), next_cell)
          end
        end
      end
    end
  end
  return 0
end

local total = 0
for trip = 1, tonumber(arg[1]) do
  local from_y, to_y = pick(1000), pick(1000)
  total = total + distance(trip, (from_y + 1) * SIDE + 6, (to_y + 1) * SIDE + 995)
end
print(floor(total))
