' STAGE sets the defaults, and TIME follows the rate.
PRINT STAGE.width; STAGE.height; STAGE.rate; STAGE.color; "["; STAGE.title; "]"
STAGE width = 320, height = 200, rate = 50, color = "navy", title = "Moths"
STAGE width += 10
PRINT STAGE.width; STAGE.height; STAGE.rate; STAGE.color; "["; STAGE.title; "]"
WAIT 0.5
PRINT TICK; TIME
'>  640  360  60 #000000[]
'>  330  200  50 #000080[Moths]
'>  25  .5
