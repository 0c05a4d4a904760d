' Asks the outside world every kind of question, for the fuzzing of replays.
TYPE Score
  who AS STRING * 4
  points AS LONG
END TYPE
DIM best AS Score
ON ERROR GOTO onward

TARGET hero = SPRITE("folk.png", 16, 16), x = 100, y = 100
TARGET label = TEXT("hello"), x = 200
ACTION "jump", "space", "pad:a"
RANDOMIZE
PRINT TIMER; DATE$; TIME$; INKEY$; COMMAND$; ENVIRON$("NO_SUCH_NAME")
INPUT number
LINE INPUT text$

OPEN "scores.txt" FOR APPEND AS #1: PRINT #1, "1, two": PRINT #1, "three": CLOSE
OPEN "scores.txt" FOR INPUT AS #1
INPUT #1, number, text$
LINE INPUT #1, text$
PRINT EOF(1); LOF(1); LOC(1); INPUT$(2, 1)
OPEN "scores.txt" FOR RANDOM AS #2 LEN = 8
GET #2, 1, best
CLOSE
FILES

FOR pass = 1 TO 35
  hero.x = MOUSE.x + AXIS("pad:x")
  IF PRESSED("jump") OR KEY("left") THEN PRINT INKEY$
  WAIT
NEXT
END

onward: RESUME NEXT

ON CLICK hero: PRINT "click": END ON
ON HOVER label: label.text = "over": END ON
ON KEY "jump": hero.y -= 1: END ON
