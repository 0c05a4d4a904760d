' When ENVIRON holds all that it can, a setting can still be changed.
FOR i = 1 TO 1000: ENVIRON $"N{i}=old": NEXT
ENVIRON "N7=new"
PRINT ENVIRON$("N7")
'> new
ENVIRON "ANOTHER=1"
'exit: 1
'stderr: ENVIRON holds 1000 settings
