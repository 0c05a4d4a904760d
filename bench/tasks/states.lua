-- A state is a coroutine, which is dropped when the state is left.
local states, due, tick = {}, {}, 0

local function resume(guard)
  local ticks, following = guard.script(guard)
  if following then
    if guard.state == "walking" then guard.vx = 0 end
    guard.state, guard.script = following, coroutine.wrap(states[following])
    return resume(guard)
  end
  local list = due[tick + ticks] or {}
  due[tick + ticks], list[#list + 1] = list, guard
end

function states.walking(guard)
  guard.vx = 60
  coroutine.yield(guard.beat)
  return nil, "resting"
end

function states.resting(guard)
  coroutine.yield(guard.beat)
  return nil, "walking"
end

local guards = {}
for i = 1, tonumber(arg[1]) do
  guards[i] = {x = 0, vx = 0, beat = 10 + i % 20, state = "walking"}
  guards[i].script = coroutine.wrap(states.walking)
  resume(guards[i])
end

while tick < 600 do
  tick = tick + 1
  for _, guard in ipairs(guards) do guard.x = guard.x + guard.vx / 60 end
  for _, guard in ipairs(due[tick] or {}) do resume(guard) end
  due[tick] = nil
end

local total = 0
for _, guard in ipairs(guards) do total = total + guard.x end
print(total)
