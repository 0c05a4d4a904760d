TARGET a = POINT(), color = "black"
TWEEN a, color = "white" FOR 2 TICKS
WAIT: PRINT a.color
WAIT: PRINT a.color
TWEEN a, color = "red" TO "#00f" FOR 2 TICKS YOYO
PRINT a.color
WAIT 2 TICKS: PRINT a.color
WAIT FOR a: PRINT a.color
'> #636363
'> #ffffff
'> #ff0000
'> #0000ff
'> #ff0000
