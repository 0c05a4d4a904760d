PLAY "T120 CDE H"
PLAY "O7"
PLAY "L8 C65"
PLAY "MX"
PLAY "Xtune$;"
SCENE s
  PLAY "CD T"
END SCENE
'exit: 2
'stderr: bad_music.bas:1:16: error: 'H' is not a note from A to G or a music command
'stderr: bad_music.bas:2:8: error: O needs an octave from 0 to 6
'stderr: bad_music.bas:3:11: error: a note needs a length from 1 to 64
'stderr: bad_music.bas:4:7: error: M needs N, L, S, F or B
'stderr: bad_music.bas:5:12: error: music cannot name a variable
'stderr: bad_music.bas:7:12: error: T needs a tempo from 32 to 255
