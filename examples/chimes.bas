' Rain on a row of chimes, over a drone. Space plays a tune, and M turns the drone off and on.
STAGE color = "#101828", title = "Chimes"
PROPERTY pitch
DATA 0, 2, 4, 7, 9, 12, 14, 16

FOR i = 0 TO 7
  READ semitones
  TARGET chime = BOX(56, 14), x = 75 + i * 70, y = 300, color = "steelblue", tag = "chime"
  chime.pitch = 2 ^ (semitones / 12)
NEXT
TEMPLATE drop = CIRCLE(4), color = "lightcyan", vy = 300, tag = "drop"
TARGET caption = TEXT("Space: a tune     M: the drone"), x = 320, y = 340, alpha = 0

SCENE tune
  PLAY "V40 T150 O2 L8 C E G >C4 <G >C2"
  TWEEN caption, scale = 1.2 FOR .2 LOOP 8 YOYO
  SOUND 1047, 1, .3 THEN SOUND 2093, 2, .3
END SCENE

ON COLLIDE "chime", "drop"
  CUE "sounds/drop.wav", .6, (SELF.x - 320) / 320, SELF.pitch
  TWEEN SELF, color = "white" TO "steelblue" FOR .4
  DESPAWN OTHER
END ON

ON KEY "space"
  PLAY tune
END ON

ON KEY "m"
  quiet = NOT quiet
  IF quiet THEN MUSIC "" ELSE MUSIC "sounds/drone.ogg", .5
END ON

MUSIC "sounds/drone.ogg", .5
TWEEN caption, alpha = 1 FOR 1
DO
  TARGET falling = SPAWN(drop), x = 75 + RANDOM(0, 7) * 70
  WAIT RANDOM(1, 3) * 10 TICKS
LOOP
