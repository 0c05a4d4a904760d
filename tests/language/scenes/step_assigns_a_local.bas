SUB Fade
  STATIC kept
  WAIT 1 TICKS THEN done = TRUE THEN kept = 1
  WAIT 2 TICKS
  PRINT done; kept
END SUB
WAIT 1 TICKS THEN outer = 2
Fade
PRINT outer
'>  0  1
'>  2
'stderr: step_assigns_a_local.bas:3:21: warning: this step assigns only its own copy of the local 'done'
'stderr-lacks: 'kept'
'stderr-lacks: 'outer'
