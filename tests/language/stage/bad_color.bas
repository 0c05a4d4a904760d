STAGE color = "nevy"
'exit: 2
'stderr: navy
