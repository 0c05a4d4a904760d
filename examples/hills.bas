' A Tiled map: a ball rolls down its slopes, takes its coins and breaks through its bricks.
STAGE title = "Hills"
PROPERTY worth

TARGET map = TILEMAP("maps/hills.tmj")
start = MAPOBJECT(map, "start")
TARGET ball = CIRCLE(7), x = start.x, y = start.y, color = "ivory", body = "dynamic", bounce = 0.2
TARGET score = TEXT("0"), x = 600, y = 24, size = 24

ON COLLIDE ball, "coin"
  total += OTHER.worth
  score.text = $"{total}"
  TWEEN OTHER, y -= 24, alpha = 0 FOR 0.4
END ON

' The bricks just ahead of the ball give way, but for those at the edge of the map.
ON TICK
  column = TILECOLUMN(map, ball.x + 14)
  row = TILEROW(map, ball.y)
  IF column < map.columns - 1 AND TILECLASS$(map, TILE(map, column, row)) = "brick" THEN
    TILE(map, column, row) = 0
  END IF
END ON
