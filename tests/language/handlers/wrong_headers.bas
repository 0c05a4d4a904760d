TARGET a = POINT()
ON COLIDE a, a
END ON
ON COLLIDE a
END ON
ON COLLIDE a, wall
END ON
'exit: 2
'stderr: did you mean 'COLLIDE'
'stderr: takes 2 arguments
'stderr: wrong_headers.bas:6:15:
