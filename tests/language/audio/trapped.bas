ON ERROR GOTO trouble
PLAY "CD" + CHR$(9000 + TICK)
SOUND 36, 1
SOUND 440, -1
SOUND 440, 1, -1
CUE "absent.wav"
ON ERROR GOTO 0
tune$ = "CDE"
PLAY tune$ + "?"
trouble:
PRINT ERR;
RESUME NEXT
'>  5  5  5  5  53
'exit: 1
'stderr: trapped.bas:9:1: error: '?' is not a note from A to G or a music command (at character 4
