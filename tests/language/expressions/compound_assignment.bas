TYPE Tally
  count AS INTEGER
  log AS STRING
END TYPE
DIM t(2) AS Tally
x = 10: x += 5: x -= 3: x *= 2: x /= 16
n% = 7: n% /= 2
t(1).count += 4: t(1).count *= 3: t(1).log += "a": t(1).log = t(1).log + "b" + "c"
PRINT x; n%; t(1).count; t(1).log
'>  1.5  4  12 abc
