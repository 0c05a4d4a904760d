' The plasma effect: sines, cosines and an arctangent for every pixel.
CONST COLS = 160, ROWS = 100, FRAMES = 700
DIM shade(COLS - 1, ROWS - 1)

FOR frame = 1 TO FRAMES
  t = frame / 20
  cx = 80.25 + 40 * COS(t)
  cy = 50.25 + 30 * SIN(t * 1.3)
  FOR x = 0 TO COLS - 1
    FOR y = 0 TO ROWS - 1
      dx = x - cx
      dy = y - cy
      v = SIN(x / 16 + t) + COS((x + y) / 24 - t) + SIN(SQR(dx ^ 2 + dy ^ 2) / 8)
      v = v + ATN(dy / (ABS(dx) + 1))
      shade(x, y) = v
      total = total + ABS(v)
    NEXT y
  NEXT x
NEXT frame
PRINT INT(total); INT(shade(7, 9) * 1000)
