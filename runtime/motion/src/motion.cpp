#include "motion/motion.hpp"
