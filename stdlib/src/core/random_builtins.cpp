// RND, RANDOM and RANDOMIZE, on the stage's one generator.

#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/number_text.hpp"
#include "run/simulation.hpp"
#include "stdlib/console.hpp"

#include <cmath>
#include <random>

namespace ant::stdlib {

namespace core {
namespace {

/// A whole number is the seed that `--seed` gives for it. Others keep their fractions apart.
void reseed(Simulation& run, double seed) {
  const bool whole = std::fabs(seed) < 0x1p63 && std::trunc(seed) == seed;
  run.stage.generator() =
      stage::Generator(whole ? static_cast<std::int64_t>(seed)
                             : std::bit_cast<std::int64_t>(std::isnan(seed) ? HUGE_VAL : seed));
}

void reseed_exactly(Simulation& run, std::int64_t seed) {
  run.stage.generator() = stage::Generator(seed);
}

void randomize(Simulation& run, Devices& devices) {
  const std::string_view seed = devices.outside.ask(Source::Seed, [&](std::string& answer) {
    const std::optional<std::int64_t> given = devices.options.seed;
    answer = NumberText(given ? *given : std::random_device()() % 1'000'000'000).bare();
    if (!given) {
      devices.screen.flush();
      devices.options.console->report(
          fmt::format("RANDOMIZE picked seed {0}; --seed {0} repeats this run", answer));
    }
  });
  reseed_exactly(run, leading_number(seed).exact.value_or(0));
}

inline double next_fraction(Simulation& run) {
  return run.io.devices().state.last_random = run.stage.generator().fraction();
}

double rnd(Simulation& run, double control) {
  if (control < 0) {
    reseed(run, control);
  }
  return control == 0 ? run.io.devices().state.last_random : next_fraction(run);
}

std::int64_t random_between(Simulation& run, std::int64_t low, std::int64_t high) {
  if (low > high) {
    fail(ErrorCode::IllegalFunctionCall, "RANDOM's low end, {}, is above its high end, {}", low,
         high);
  }
  return run.stage.generator().between(low, high);
}

constexpr std::string_view random_topic = "Randomness";

constexpr vm::Builtin random_table[] = {
    outside<next_fraction>("FUNCTION RND()", random_topic,
                           "A number that is at least 0 and below 1. An argument above 0 makes no "
                           "difference, 0 gives the last number again, and one below 0 is first "
                           "used as a seed.",
                           "IF RND < .5 THEN PRINT \"heads\" ELSE PRINT \"tails\""),
    outside<rnd>("FUNCTION RND(control)"),
    outside<random_between>("FUNCTION RANDOM(low%, high%) AS INTEGER", random_topic,
                            "A whole number from low to high, both included.",
                            "PRINT \"You rolled\"; RANDOM(1, 6)"),
    outside<randomize>("SUB RANDOMIZE()", random_topic,
                       "Seeds the one generator that RND, RANDOM and the stage draw from. Without "
                       "a seed it takes that of --seed, or else picks one and reports it on "
                       "standard error. The seed is 0 at first.",
                       "RANDOMIZE 42\nPRINT RANDOM(1, 100)"),
    outside<reseed>("SUB RANDOMIZE(seed)"),
    outside<reseed_exactly>("SUB RANDOMIZE(seed%)"),
};

} // namespace
} // namespace core

BuiltinTable random_builtins() {
  return core::random_table;
}

} // namespace ant::stdlib
