TARGET a = POINT(), state = "busy", tag = "worker"
TARGET b = POINT(), state = "busy", tag = "worker"
TARGET lamp = POINT()
PROPERTY loops, helps, calls
TWEEN a, scale = 61 FOR 1

ON STATE "worker", "busy"
  DRAW SELF, "R600"
  IF SELF = a THEN PLAY glow
  WAIT 0.75 THEN Note SELF
  START Helper(1)
  DO
    WAIT
    SELF.loops += 1
  LOOP
END ON

SCENE glow
  TWEEN lamp, x = 60 FOR 1
END SCENE

SUB Note (t AS TARGET)
  t.calls += 1
END SUB

SUB Helper (depth)
  IF depth = 1 THEN START Helper(2): EXIT SUB
  TWEEN SELF, y = 600 FOR 10
  DO
    WAIT
    SELF.helps += 1
  LOOP
END SUB

WAIT 0.5
a.state = "resting"
WAIT 0.5
PRINT ROUND(a.x, 6); ROUND(a.y, 6); a.loops; a.helps; a.calls; lamp.x; glow.playing; a.scale
PRINT ROUND(b.x, 6); ROUND(b.y, 6); b.loops; b.helps; b.calls
' With nothing left to run, the run ends.
DESPAWN b
'>  30  30  29  29  0  30  0  61
'>  60  60  59  59  1
