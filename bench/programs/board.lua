local TURNS = 10000000
local RENT, TAX, CHANCE, JAIL = 1, 2, 3, 4
local kind = {
  [0] = 5, 1, 3, 1, 2, 1, 1, 3, 1, 1, 5, 1, 1, 1, 1, 1, 1, 3, 1, 1,
  5, 1, 3, 1, 1, 1, 1, 1, 1, 1, 4, 1, 1, 3, 1, 1, 3, 1, 2, 1,
}

local seed = 42
local function rand(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local visits = {}
for i = 0, 39 do visits[i] = 0 end
local place, doubles, money = 0, 0, 1500

for _ = 1, TURNS do
  local first, second = rand(6) + 1, rand(6) + 1
  doubles = first == second and doubles + 1 or 0
  local square = JAIL
  if doubles < 3 then
    place = place + first + second
    if place > 39 then place, money = place - 40, money + 200 end
    square = kind[place]
  end
  if square == RENT then
    money = money - place
  elseif square == TAX then
    money = money - 100
  elseif square == CHANCE then
    local card = rand(6) + 1
    if card == 1 then
      place, money = 0, money + 200
    elseif card == 2 then
      place = 24
    elseif card > 4 then
      money = money + 10 * card
    end
  elseif square == JAIL then
    place, doubles, money = 10, 0, money - 50
  end
  visits[place] = visits[place] + 1
end
print(money, visits[0], visits[10], visits[24])
