' Of two marks with one name, the first is found.
SCENE long_one
  FOR i = 200 TO 1 STEP -1
    MARK $"m{i MOD 100}"
    WAIT 1
  NEXT
END SCENE
FOR i = 101 TO 200
  SEEK long_one, $"m{i MOD 100}"
  ASSERT long_one.time = 200 - i
NEXT
