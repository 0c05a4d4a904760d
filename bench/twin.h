// What the C twins share: the standard headers, and the generator that all three languages use.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Park and Miller's generator. Its products stay below 2^53, so Lua's doubles follow it exactly.
static inline int random_below(int n) {
  static int64_t seed = 42;
  seed = seed * 16807 % 2147483647;
  return (int)(seed % n);
}
