' On a 30 degree slope a box slides at g (sin - friction cos), a disc rolls at 2/3 g sin, and a box
' whose friction is above the tangent stays.
DIM SHARED lane
slider = OnSlope(BOX(20, 20), 0.2)
roller = OnSlope(CIRCLE(10), 1)
sticker = OnSlope(BOX(20, 20), 0.7)
WAIT 1
PRINT ROUND(Speed(slider) / (900 * (0.5 - 0.2 * COS(PI / 6))), 2)
PRINT ROUND(Speed(roller) / 300, 2); ROUND(roller.spin * PI / 180 * 10 / 300, 2)
PRINT sticker.asleep; ABS(sticker.x - 5) < 0.5
END

FUNCTION OnSlope (t AS TARGET, grip) AS TARGET
  lane += 2000
  TARGET slope = BOX(1000, 20), y = lane, anchory = 0, heading = 30, body = "static", friction = grip
  t.x = 5
  t.y = lane - 10 * COS(PI / 6)
  t.heading = 30
  t.friction = grip
  t.body = "dynamic"
  RETURN t
END FUNCTION

FUNCTION Speed (t AS TARGET)
  RETURN SQR(t.vx ^ 2 + t.vy ^ 2)
END FUNCTION
'>  1
'>  1  1
'> -1 -1
