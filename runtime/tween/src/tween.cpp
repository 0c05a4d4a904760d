#include "tween/tween.hpp"
