' Pairs come by the older target's age and then the younger's, even in slots that are reused.
TARGET first = CIRCLE(5), x = 500
TARGET a = CIRCLE(5)
TARGET b = CIRCLE(5), x = 100
TARGET c = CIRCLE(5), x = 105
DESPAWN first
WAIT
TARGET d = CIRCLE(5), x = 3
TARGET e = CIRCLE(5), x = -3
c.x = 200
ON COLLIDE ANY, ANY
  PRINT $"{TICK} {SELF.name}+{OTHER.name}"
END ON
ON SEPARATE ANY, ANY
  PRINT $"{TICK} {SELF.name}-{OTHER.name}"
END ON
'> 1 b+c
'> 2 a+d
'> 2 a+e
'> 2 b-c
'> 2 d+e
