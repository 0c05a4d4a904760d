ON TICK
END ON
'args: --hash --ticks 40
'stderr: tick 40 hash
