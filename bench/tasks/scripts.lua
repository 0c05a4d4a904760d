local n = tonumber(arg[1])
local wrap, yield = coroutine.wrap, coroutine.yield

local function walk(dot, pace)
  for _ = 1, 600 do
    dot.x = dot.x + pace
    dot.y = dot.y + 1
    yield()
  end
end

local dots, scripts = {}, {}
for i = 1, n do
  dots[i], scripts[i] = { x = 0, y = 0 }, wrap(walk)
  scripts[i](dots[i], i % 7)
end

for _ = 1, 600 do
  for i = 1, n do scripts[i]() end
end

local total = 0
for i = 1, n do total = total + dots[i].x + dots[i].y end
print(total)
