DIM SHARED total
COMMON SHARED label$
hidden = 1: lent = 2: label$ = "common"
Work
PRINT total; hidden; lent; made
SUB Work
  SHARED lent, made
  hidden = 50
  total = hidden: lent = lent + 1: made = 4
  PRINT label$
END SUB
'> common
'>  50  1  3  4
'stderr-lacks: warning
