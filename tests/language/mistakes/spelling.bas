TYPE Player
  health AS INTEGER
END TYPE
DIM p AS Player, q AS Palyer
p.helth = 1
PRNT "x"
Gret "you"
x = Fatcorial(3) + LENN("a")
GOTO finsh
finish: score = 1: PRINT scroe
SUB Greet (s$)
END SUB
FUNCTION Factorial (n)
END FUNCTION
'exit: 2
'stderr: did you mean 'Player'?
'stderr: did you mean 'health'?
'stderr: did you mean 'PRINT'?
'stderr: did you mean 'Greet'?
'stderr: did you mean 'Factorial'?
'stderr: did you mean 'finish'?
'stderr: did you mean 'score'?
