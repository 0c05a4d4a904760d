' Head-on collisions, elastic and dead, against their closed forms.
STAGE gravity = 0
TARGET a = CIRCLE(10), vx = 200, body = "dynamic", mass = 3, bounce = 1
TARGET b = CIRCLE(10), x = 100, body = "dynamic"
TARGET c = BOX(20, 20), y = 100, vx = 200, body = "dynamic", mass = 3
TARGET d = BOX(20, 20), x = 100, y = 100, body = "dynamic"
WAIT 1
PRINT ROUND(a.vx); ROUND(b.vx); ROUND(c.vx); ROUND(d.vx)
END
'>  100  300  150  150
