' A stack machine in one SELECT CASE. Its program adds up the lengths of Collatz sequences.
DEFLNG A-Z
CONST LIMIT = 30000
CONST opHalt = 0, opPush = 1, opLoad = 2, opStore = 3, opAdd = 4, opMul = 5
CONST opHalve = 6, opOdd = 7, opLess = 8, opJump = 9, opJumpZero = 10
DIM code(63), stack(15), memory(3)

FOR i = 0 TO 62
  READ code(i)
NEXT
memory(3) = LIMIT

DO
  op = code(pc)
  pc = pc + 1
  SELECT CASE op
    CASE opPush
      sp = sp + 1: stack(sp) = code(pc): pc = pc + 1
    CASE opLoad
      sp = sp + 1: stack(sp) = memory(code(pc)): pc = pc + 1
    CASE opStore
      memory(code(pc)) = stack(sp): sp = sp - 1: pc = pc + 1
    CASE opAdd
      sp = sp - 1: stack(sp) = stack(sp) + stack(sp + 1)
    CASE opMul
      sp = sp - 1: stack(sp) = stack(sp) * stack(sp + 1)
    CASE opHalve
      stack(sp) = stack(sp) \ 2
    CASE opOdd
      stack(sp) = stack(sp) MOD 2
    CASE opLess
      sp = sp - 1
      IF stack(sp) < stack(sp + 1) THEN stack(sp) = 1 ELSE stack(sp) = 0
    CASE opJump
      pc = code(pc)
    CASE opJumpZero
      IF stack(sp) = 0 THEN pc = code(pc) ELSE pc = pc + 1
      sp = sp - 1
    CASE opHalt
      EXIT DO
  END SELECT
LOOP
PRINT memory(2)

DATA 2, 0, 2, 3, 8, 10, 62
DATA 2, 0, 1, 1, 4, 3, 0, 2, 0, 3, 1
DATA 1, 1, 2, 1, 8, 10, 0
DATA 2, 2, 1, 1, 4, 3, 2
DATA 2, 1, 7, 10, 51
DATA 2, 1, 1, 3, 5, 1, 1, 4, 3, 1, 9, 18, 0, 0
DATA 2, 1, 6, 3, 1, 9, 18, 0, 0, 0, 0
DATA 0
