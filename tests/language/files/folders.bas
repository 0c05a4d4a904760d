' Making, listing, renaming and removing.
ON ERROR GOTO report
MKDIR "saves": CHDIR "saves": MKDIR "old"
FOR i = 1 TO 3: OPEN $"slot[{i}].sav" FOR OUTPUT AS #1: CLOSE: NEXT
NAME "slot[3].sav" AS "old\kept.sav"
FILES
'> old/
'> slot[1].sav
'> slot[2].sav
NAME "slot[1].sav" AS "slot[2].sav"
'> error 58
NAME "none" AS "other"
'> error 53
KILL "slot[?].*"
KILL "*.sav"
'> error 53
MKDIR "old"
'> error 75
RMDIR "old"
'> error 75
CHDIR "none"
'> error 76
CHDIR ".."
FILES "saves/old/*.*"
'> kept.sav
KILL "saves/old/kept.sav": RMDIR "saves/old": RMDIR "saves/"
RMDIR "saves"
'> error 76
END
report: PRINT "error"; ERR: RESUME NEXT
