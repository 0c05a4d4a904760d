' Escape counts over the Mandelbrot set, in the main program and with no declared types.
CONST SIZE = 1200, LIMIT = 400

FOR py = 0 TO SIZE - 1
  ci = py * 2.4 / SIZE - 1.2
  FOR px = 0 TO SIZE - 1
    cr = px * 3 / SIZE - 2.1
    zr = 0: zi = 0: n = 0
    DO WHILE n < LIMIT AND zr * zr + zi * zi <= 4
      t = zr * zr - zi * zi + cr
      zi = 2 * zr * zi + ci
      zr = t
      n = n + 1
    LOOP
    total = total + n
  NEXT
NEXT
PRINT total
