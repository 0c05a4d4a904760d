STAGE widht = 320
'exit: 2
'stderr: unknown_setting.bas:1:7: error:
'stderr: did you mean 'width'
