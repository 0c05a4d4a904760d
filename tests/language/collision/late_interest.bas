' In a large scene too, a pair that already overlaps does not begin when it gains a tag.
FOR i = 1 TO 20000
  TARGET confetti = CIRCLE(3), vx = 1
NEXT
TARGET hero = CIRCLE(5), x = 100
TARGET rock = CIRCLE(5), x = 104
ON COLLIDE hero, "enemy"
  PRINT $"collide {TICK}"
END ON
ON SEPARATE hero, "enemy"
  PRINT $"separate {TICK}"
END ON
WAIT 2 TICKS
rock.tag = "enemy"
WAIT 2 TICKS
rock.x = 200
WAIT 2 TICKS
rock.x = 104
WAIT 2 TICKS
END
'> separate 5
'> collide 7
