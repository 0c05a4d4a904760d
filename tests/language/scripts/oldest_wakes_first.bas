' Whatever each waited for, and whenever it began to.
TARGET a = BOX(1, 1)
TWEEN a, x = 1 FOR 3 TICKS
FOR i = 1 TO 4: START Waiter(i): NEXT
WAIT 2 TICKS: WAIT
PRINT "main"
SUB Waiter (n)
  SELECT CASE n
    CASE 1: WAIT UNTIL TICK = 3
    CASE 2: WAIT FOR a
    CASE 3: WAIT: WAIT: WAIT
    CASE 4: WAIT 3 TICKS
  END SELECT
  PRINT n
END SUB
'> main
'>  1
'>  2
'>  3
'>  4
