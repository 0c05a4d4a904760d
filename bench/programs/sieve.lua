local N, PASSES = 100000, 600
local prime = { false }

local function sieve()
  local count = 0
  for i = 2, N do prime[i] = true end
  for i = 2, N do
    if prime[i] then
      count = count + 1
      for k = i + i, N, i do prime[k] = false end
    end
  end
  return count
end

local function count_twins()
  local count = 0
  for i = 3, N - 2, 2 do
    if prime[i] and prime[i + 2] then count = count + 1 end
  end
  return count
end

local primes, twins = 0, 0
for _ = 1, PASSES do
  primes = primes + sieve()
  twins = twins + count_twins()
end
print(primes, twins)
