' A step keeps what it holds of a dynamic body, and physics has the rest.
TARGET floor = BOX(2000, 20), y = 10, body = "static"
TARGET cart = BOX(20, 20), y = -100, body = "dynamic", upright = TRUE
TARGET crate = BOX(20, 20), x = 150, y = -10, body = "dynamic"
TWEEN cart, x = 200 FOR 2
WAIT FOR cart
PRINT cart.x; ROUND(cart.y); crate.x > 219
'>  200 -10 -1
