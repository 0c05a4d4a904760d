local LIMIT = 30000
local floor = math.floor
local HALT, PUSH, LOAD, STORE, ADD, MUL, HALVE, ODD, LESS, JUMP, JUMP_ZERO =
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10

local code = {
  [0] = 2, 0, 2, 3, 8, 10, 62,
  2, 0, 1, 1, 4, 3, 0, 2, 0, 3, 1,
  1, 1, 2, 1, 8, 10, 0,
  2, 2, 1, 1, 4, 3, 2,
  2, 1, 7, 10, 51,
  2, 1, 1, 3, 5, 1, 1, 4, 3, 1, 9, 18, 0, 0,
  2, 1, 6, 3, 1, 9, 18, 0, 0, 0, 0,
  0,
}
local stack, memory = {}, { [0] = 0, 0, 0, LIMIT }
local pc, sp = 0, 0

while true do
  local op = code[pc]
  pc = pc + 1
  if op == PUSH then
    sp = sp + 1
    stack[sp] = code[pc]
    pc = pc + 1
  elseif op == LOAD then
    sp = sp + 1
    stack[sp] = memory[code[pc]]
    pc = pc + 1
  elseif op == STORE then
    memory[code[pc]] = stack[sp]
    sp, pc = sp - 1, pc + 1
  elseif op == ADD then
    sp = sp - 1
    stack[sp] = stack[sp] + stack[sp + 1]
  elseif op == MUL then
    sp = sp - 1
    stack[sp] = stack[sp] * stack[sp + 1]
  elseif op == HALVE then
    stack[sp] = floor(stack[sp] / 2)
  elseif op == ODD then
    stack[sp] = stack[sp] % 2
  elseif op == LESS then
    sp = sp - 1
    stack[sp] = stack[sp] < stack[sp + 1] and 1 or 0
  elseif op == JUMP then
    pc = code[pc]
  elseif op == JUMP_ZERO then
    pc = stack[sp] == 0 and code[pc] or pc + 1
    sp = sp - 1
  elseif op == HALT then
    break
  end
end
print(memory[2])
