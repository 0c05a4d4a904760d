TYPE Lens
  x AS DOUBLE
END TYPE
DIM camera AS Lens
TARGET tree = POINT(), x = 7
camera.x = 500
shake = 3: particles = 4: emitter = 5: burst = 6
PRINT VIEWX(tree); camera.x; shake; particles; emitter; burst
'>  7  500  3  4  5  6
