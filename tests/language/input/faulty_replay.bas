' A faulty replay runs nothing.
'args: --replay faulty_replay.replay
PRINT "started"
'exit: 2
'stderr: faulty_replay.replay:4:3: error: expected an input
