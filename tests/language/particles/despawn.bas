' Particles outlive their emitter, whose slot can then be anything. Copies are emitters too.
TEMPLATE blast = EMITTER(), rate = 60, variety = 0
WAIT
ASSERT PARTICLES = 0
TARGET e = SPAWN(blast)
BURST e, 50
DESPAWN e
BURST e, 5
WAIT
BURST e, 5
TARGET other = BOX(1, 1)
PRINT PARTICLES
BURST other, 1
'>  55
'exit: 1
'stderr: BURST needs a target that EMITTER() made
