' A swept target hits what it passes, from its first tick, and CONTACT leads back to the surface.
TARGET wall = BOX(2, 400), x = 150
TARGET plain = CIRCLE(1), y = 0, vx = 6000
TARGET shot = CIRCLE(1), y = 20, vx = 12000, swept = TRUE
TARGET pushed = BOX(2, 2), y = 40, swept = TRUE
ON TICK
  pushed.x += 70
  IF TICK = 6 THEN END
END ON
ON COLLIDE ANY, wall
  PRINT $"{TICK} {SELF.name} at {ROUND(CONTACT.x, 6)}, back to {ROUND(SELF.x + CONTACT.nx * CONTACT.depth, 6)}"
END ON
ON SEPARATE ANY, wall
  PRINT $"{TICK} {SELF.name} is through"
END ON
'> 1 shot at 149, back to 148
'> 2 shot is through
'> 4 pushed at 149, back to 148
'> 5 pushed is through
