TARGET hero = POINT()
t = TIMELINE("misspelt.json")
'exit: 1
'stderr: misspelt.json: $.steps[1].to.alhpa: there is no property "alhpa"; did you mean "alpha"?
