TARGET a = BOX(1, 1)
way$ = "R10 " + "W2"
DRAW a, way$
'exit: 1
'stderr: bad_path_at_run_time.bas:3:
