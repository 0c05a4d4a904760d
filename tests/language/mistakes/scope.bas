TYPE Spot
  x AS INTEGER
END TYPE
DIM home AS Spot
score = 0
SUB Bump
  score += 1
  home.x = 2
END SUB
'exit: 2
'stderr: scope.bas:7:3: error: 'score' here is a new local
'stderr: scope.bas:8:3: error: procedures do not see the module's 'home'
