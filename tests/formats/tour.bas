' The program behind the stored files in this folder. See test_formats.py.
TYPE Score
  who AS STRING * 4
  best(1 TO 2) AS LONG
END TYPE
PROPERTY hp
DIM SHARED scores(1 TO 2, 1) AS Score
DATA "Zoë", 12.5, 3

FUNCTION Fibonacci%(BYVAL n%)
  IF n% < 2 THEN RETURN n%
  RETURN Fibonacci%(n% - 1) + Fibonacci%(n% - 2)
END FUNCTION

SUB Promote(entry AS Score, amount)
  entry.best(2) += amount
END SUB

SUB Blink(t AS TARGET)
  WAIT 2 TICKS
  t.hp -= 1
END SUB

READ scores(2, 1).who, rate, n%
Promote scores(2, 1), Fibonacci%(n% * 4)
SWAP scores(1, 0), scores(2, 1)
PRINT USING "& ###.## #,###"; scores(1, 0).who; rate ^ 2; scores(1, 0).best(2) * 100
REDIM words$(1): words$(1) = "anthill": REDIM PRESERVE words$(4)
MID$(words$(1), 4, 1) = CHR$(ASC("l") + 1)
SELECT CASE UBOUND(words$)
  CASE 1, 2, 3: PRINT "few"
  CASE 4: GOSUB Shout
END SELECT
ON ERROR GOTO Mend
PRINT SQR(-rate)

RANDOMIZE
INPUT "Name"; player$
OPEN "note.txt" FOR INPUT AS #1: LINE INPUT #1, note$: CLOSE
PRINT player$; " "; note$; " "; DATE$; RANDOM(1, 1000)

TARGET hero = CIRCLE(10), hp = 3, tag = "player"
TARGET wall = BOX(10, 100), x = 60
SCENE intro
  DRAW hero, "R40 Q10,0,10,10" FOR 0.2 FACING EASE "outQuad"
  WITH TWEEN hero, color = "red", alpha = 0 TO 1, scale += 0.5 FOR 0.1 YOYO
  MARK "there"
  WAIT 0.05
  hero.tag = "arrived"
  EMIT "done", hero
END SCENE
SCENE whole
  PLAY intro SPEED 2 LOOP 2
END SCENE
ON COLLIDE hero, wall: PRINT "bump at"; TICK: START Blink(SELF): END ON
ON "done", who AS TARGET: PRINT who.name; " is done at"; TICK: END ON
ON KEY "space": PRINT "space at"; TICK; MOUSE.x; AXIS("pad:x"): END ON
SAVE whole, "tour.json"
PLAY whole
WAIT FOR whole
PRINT hero.x; hero.y; hero.hp; hero.color
END

Shout: PRINT UCASE$(words$(1)): RETURN
Mend: PRINT "error"; ERR: RESUME NEXT
