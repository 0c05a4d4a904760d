TEMPLATE seed = CIRCLE(3), vx = 60, tag = "seed"
TEMPLATE husk = CIRCLE(1), parent = seed, tag = "husk"
ON COLLIDE "seed", "seed"
  PRINT "never"
END ON
PRINT COUNT("seed"); ALIVE(seed)
Sow
WAIT 2 TICKS
FOR EACH s IN "seed": PRINT s.x; seed.x; COUNT("husk"): NEXT
END
SUB Sow
  TARGET s = SPAWN(seed), y = 1
END SUB
'>  0  0
'>  2  0  1
