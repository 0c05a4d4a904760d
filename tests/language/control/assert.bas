n = 2
ASSERT n = 2, "never shown"
ASSERT n > 2
'exit: 1
'stderr: assert.bas:3:
'stderr: assertion failed: n > 2
