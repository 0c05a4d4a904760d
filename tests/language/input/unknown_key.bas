PRINT KEY("spcae")
'exit: 1
'stderr: there is no key, button or action named "spcae"; did you mean "space"?
