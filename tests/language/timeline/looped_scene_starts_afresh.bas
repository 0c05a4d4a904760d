' Every pass starts from the first pass's values, those of later steps included.
TARGET a = POINT(), text = "start"
SCENE lap
  TWEEN a, x += 2 FOR 2 TICKS
  a.text = "half"
  TWEEN a, y += 2 FOR 2 TICKS
END SCENE
PLAY lap LOOP 2
FOR i = 1 TO 8: WAIT: PRINT $"{a.x},{a.y},{a.text} ";: NEXT
PRINT lap.playing
'> 1,0,start 2,0,half 2,1,half 0,0,start 1,0,start 2,0,half 2,1,half 2,2,half  0
