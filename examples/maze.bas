' An ant finds each crumb in a maze. A moth loops overhead, and gnats trail after it.
STAGE color = "#10141f", title = "Maze"
TARGET maze = TILEMAP("maps/maze.txt", 20), color = "#56628a"
TARGET crumb = CIRCLE(5), color = "gold"
TARGET ant = POLYGON("M+14,5 M-14,5 U10"), x = 30, y = 30, color = "tomato", pen = "#7a3b35"

DIM x(4), y(4)
DATA 90,70, 330,150, 560,60, 500,300, 150,270
FOR i = 0 TO 4: READ x(i), y(i): NEXT
TARGET moth = CIRCLE(7), color = "ivory", collides = FALSE
DRAW moth, SPLINE$(x(), y(), TRUE) SPEED 130 LOOP

TEMPLATE gnat = CIRCLE(2), color = "aquamarine", chase = moth, collides = FALSE
FOR i = 1 TO 12
  TARGET one = SPAWN(gnat), x = RND * 640, y = RND * 360, maxspeed = 150, maxaccel = 120 + 25 * i
  one.flee = ant
  one.fleerange = 50
NEXT

DO
  crumb.x = TILEX(maze, RANDOM(0, maze.columns - 1))
  crumb.y = TILEY(maze, RANDOM(0, maze.rows - 1))
  way$ = ROUTE$(maze, ant, crumb)
  ' There is no way to a crumb that has landed in a wall.
  IF way$ <> "" THEN
    DRAW ant, way$ SPEED 240 FACING
    WAIT FOR ant
  END IF
LOOP
