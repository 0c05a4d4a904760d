SUB Patrol
END SUB
START Patrl
'exit: 2
'stderr: did you mean 'Patrol'
