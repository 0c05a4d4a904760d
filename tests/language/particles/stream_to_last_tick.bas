' With a last tick, as in an export, a stream runs to it.
TARGET e = EMITTER(), rate = 10
'args: --ticks 90 --hash
'stderr: tick 90 hash
