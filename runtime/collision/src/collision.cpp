#include "collision/collision.hpp"
