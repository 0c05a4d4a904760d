' Objects become the map's children, with the properties that targets have.
PROPERTY worth, label$, key AS TARGET
DATA level.tmj, level.tmx
FOR i = 1 TO 2
  READ file$
  TARGET map = TILEMAP(file$), x = 1000
  ASSERT COUNT("the_things") = 7 AND COUNT("coin") = 2 AND MAPOBJECT(map, "nobody") = NOTHING

  start = MAPOBJECT(map, "start")
  ASSERT start.x = 24 AND start.y = 10 AND WORLDX(start) = 1024 AND start.z = 3
  ASSERT NOT start.collides

  door = MAPOBJECT(map, "door")
  ASSERT door.x = 91 AND door.y = 26 AND door.heading = 90 AND door.width = 20
  ASSERT door.tag = "exit door the_things" AND door.label$ = "a <way> out"
  ASSERT door.color = "#ff8000" AND door.collides AND NOT door.visible

  ' It has its template's tile and label, and its own worth in place of the tile's.
  prize = door.key
  ASSERT prize.name = "prize" AND prize.label$ = "gold" AND prize.worth = 50
  ASSERT prize.x = 72 AND prize.y = 24 AND prize.frame = 5 AND prize.visible
  mirrored = MAPOBJECT(map, "mirrored")
  ASSERT mirrored.scalex = -1 AND mirrored.y = 32 AND mirrored.worth = 5

  pond = MAPOBJECT(map, "pond")
  ASSERT pond.x = 20 AND pond.y = 25 AND pond.radius = 10 AND pond.scaley = 0.5
  ASSERT MAPOBJECT(map, "beat").text = "M+30,0 M+0,-4.5"
  ASSERT MAPOBJECT(map, "ramp").body = "static" AND pond.body = ""

  ' One that becomes a dynamic body leaves its parent so that it can fall, but goes with the map.
  prize.body = "dynamic"
  prize.x = 24
  WAIT 1
  ASSERT prize.x = 1024 AND ABS(prize.y - 56) < 0.3 AND MAPOBJECT(map, "prize") = prize
  DESPAWN map
  ASSERT COUNT("the_things") = 0
NEXT
