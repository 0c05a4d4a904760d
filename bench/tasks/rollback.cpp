// Prints the median CPU seconds of a rollback of 8 ticks in a compiled program. The second player's
// input always comes 8 ticks late, and is never what was predicted.
#include "base/file.hpp"
#include "bytecode/file.hpp"
#include "net/forecast.hpp"
#include "stdlib/console.hpp"

#include <algorithm>
#include <ctime>

namespace {

using namespace ant;

constexpr std::int64_t depth = 8;
constexpr std::int64_t rounds = 301;

double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

double time_rollbacks(const std::string& path) {
  const auto console = stdlib::standard_console();
  stdlib::Run confirmed({.io = {.console = console.get()}, .players = 2});
  confirmed.load(bytecode::read_module(read_file(path)));
  confirmed.step();
  net::Ledger ledger(2);
  ledger.add({0});
  ledger.add({1});
  ledger.settle();
  net::Forecast forecast(confirmed, ledger, [](stdlib::Source) { return nullptr; });
  forecast.reach(1 + depth);

  const input::Button space = input::find_button("space").value_or(input::Button());
  std::vector<double> times;
  while (std::ssize(times) < rounds) {
    const input::Event event =
        times.size() % 2 == 0 ? input::Event::down(space, 1) : input::Event::up(space, 1);
    ledger.add({0});
    ledger.add({1, {event}});
    ledger.settle();
    confirmed.feed(event);
    confirmed.step();
    forecast.note_confirmed(false);

    const double start = cpu_seconds();
    forecast.reach(confirmed.tick() + depth);
    times.push_back(cpu_seconds() - start);
  }

  const std::uint64_t predicted = forecast.shown()->hash();
  for (std::int64_t tick = 0; tick < depth; ++tick) {
    confirmed.step();
  }
  if (forecast.counts().rollbacks != rounds || forecast.counts().longest_rollback != depth ||
      confirmed.hash() != predicted) {
    fail(ErrorCode::Fatal, "the rollbacks did not lead to the confirmed state");
  }
  std::sort(times.begin(), times.end());
  return times[rounds / 2];
}

} // namespace

int main(int argc, char** argv) {
  try {
    fmt::print("{}\n", time_rollbacks(argc > 1 ? argv[1] : ""));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
