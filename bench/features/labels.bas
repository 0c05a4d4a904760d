' Text that changes in every tick, and is measured.
CONST size = 300
FOR i = 1 TO size
  TARGET label = TEXT(""), x = i * 37 MOD 640, y = i * 53 MOD 360, tag = "label"
NEXT
ON TICK
  FOR EACH label IN "label"
    label.text = $"score {TICK * label.x}"
    total += label.width
  NEXT
END ON
WAIT 5
PRINT ROUND(total, 0)
END
