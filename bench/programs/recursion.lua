local DEPTH, DISCS = 36, 23
local moves = 0

local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end

local function tak(x, y, z)
  if y < x then return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) end
  return z
end

local function hanoi(n, source, goal, spare)
  if n == 0 then return end
  hanoi(n - 1, source, spare, goal)
  moves = moves + source * goal
  hanoi(n - 1, spare, goal, source)
end

hanoi(DISCS, 1, 3, 2)
print(fib(DEPTH), tak(28, 18, 9), moves)
