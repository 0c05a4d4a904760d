' A loop over characters gives the same answers when it meets wide ones.
FOR pass = 1 TO 40
  text$ = "añb"
  IF pass > 5 THEN text$ = text$ + "日😀"
  copy$ = ""
  FOR i = 1 TO LEN(text$) + 1
    c$ = MID$(text$, i, 1)
    IF c$ > "z" THEN high += 1
    IF c$ <> "" THEN copy$ = copy$ + CHR$(ASC(c$))
  NEXT
  IF copy$ = text$ THEN same += 1
NEXT
PRINT high; same; copy$
'>  110  40 añb日😀
