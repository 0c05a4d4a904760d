' The pointer maps into the world, but onto the stage for what is fixed.
TARGET chest = BOX(10, 10), x = 1010, y = 490
TARGET button = BOX(40, 40), x = 20, y = 20, fixed = TRUE
CAMERA.x = 1000: CAMERA.y = 500: CAMERA.zoom = 2
ON CLICK ANY
  PRINT SELF.name; MOUSE.x; MOUSE.y
END ON
'args: --replay pointer.replay
'> chest 1010  490
'> button 850  420
