TARGET crate = BOX(9, 9), body = "solid"
'exit: 1
'stderr: body must be "dynamic", "static", "kinematic" or "", not "solid"
