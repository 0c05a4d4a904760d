local TOWNS, EXITS, TRIPS, FAR = 5000, 5, 130, 1000000000
local floor = math.floor
local roads, best, heap, heap_size = {}, {}, {}, 0

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function enqueue(town, miles)
  heap_size = heap_size + 1
  local i = heap_size
  while i > 1 do
    local parent = floor(i / 2)
    if heap[parent].miles <= miles then break end
    heap[i] = heap[parent]
    i = parent
  end
  heap[i] = { town = town, miles = miles }
end

local function dequeue()
  local first, last = heap[1], heap[heap_size]
  heap_size = heap_size - 1
  local i = 1
  while i * 2 <= heap_size do
    local child = i * 2
    if child < heap_size and heap[child + 1].miles < heap[child].miles then child = child + 1 end
    if last.miles <= heap[child].miles then break end
    heap[i] = heap[child]
    i = child
  end
  heap[i] = last
  return first.town, first.miles
end

local function explore(home)
  for t = 1, TOWNS do best[t] = FAR end
  best[home] = 0
  enqueue(home, 0)
  while heap_size > 0 do
    local town, miles = dequeue()
    if miles == best[town] then
      local exits = roads[town]
      for e = 1, EXITS do
        local road = exits[e]
        local goal, further = road.town, miles + road.miles
        if further < best[goal] then
          best[goal] = further
          enqueue(goal, further)
        end
      end
    end
  end
end

for t = 1, TOWNS do
  roads[t] = {}
  for e = 1, EXITS do roads[t][e] = { town = rand(TOWNS) + 1, miles = rand(100) + 1 } end
end

local total = 0
for trip = 1, TRIPS do
  explore(trip)
  for t = 1, TOWNS do
    if best[t] < FAR then total = total + best[t] end
  end
end
print(total)
