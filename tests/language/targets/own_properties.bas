PROPERTY hp, label$, owner AS TARGET, lives AS INTEGER, size AS STRING
TARGET a = CIRCLE(1), hp = 3, label$ = "ant", lives = 2.6, size = "large"
TARGET b = SPAWN(a), owner = a
b.hp -= 1: b.label += "!"
PRINT a.hp; b.hp; b.label$; b.owner.hp; a.owner = NOTHING; b.lives; b.size
TWEEN a, hp = 5 FOR 2 TICKS THEN a.label$ = "bee"
WAIT 2 TICKS
PRINT a.hp; a.label$
'>  3  2 ant! 3 -1  3 large
'>  5 bee
