// What the other builtins need of sound.
#pragma once

namespace ant::stdlib {

class Simulation;

/// A SLEEP that takes real time and no ticks. It leaves as long a gap in an exported soundtrack.
void sleep_off_stage(Simulation& run, double seconds);

} // namespace ant::stdlib
