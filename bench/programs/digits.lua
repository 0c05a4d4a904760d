local LIMIT = 12500
local floor = math.floor

local function multiply(d, m)
  local carry = 0
  for i = 1, #d do
    local product = d[i] * m + carry
    carry = floor(product / 10000)
    d[i] = product - carry * 10000
  end
  while carry > 0 do
    d[#d + 1] = carry % 10000
    carry = floor(carry / 10000)
  end
end

local d = { 1 }
for m = 2, LIMIT do multiply(d, m) end

local sum = 0
for _, x in ipairs(d) do
  while x > 0 do sum, x = sum + x % 10, floor(x / 10) end
end
print(#d, d[#d], sum)
