#include "profiler.hpp"

#include "base/text.hpp"
#include "stage/stage.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <numeric>
#include <set>

namespace ant::cli {
namespace {

/// The kernel rounds this up to its own tick, which is 1 to 10 ms.
constexpr long interval_nanoseconds = 1'000'000;
constexpr std::size_t lines_shown = 20;
constexpr std::size_t characters_shown = 60;
double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

std::pair<std::uint32_t, std::uint32_t> order_of(const bytecode::Position& position) {
  return {position.file, position.line};
}

std::string shortened(std::string_view line) {
  const std::u32string codes = decode_utf8(trim(line));
  return encode_utf8(codes.substr(0, characters_shown)) +
         (codes.size() > characters_shown ? "..." : "");
}

} // namespace

Profiler::Profiler(stdlib::Run& run) : run_(run) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> places;
  for (const bytecode::Function& function : run.module().functions) {
    for (const bytecode::Block& block : function.blocks) {
      for (const bytecode::Instruction& instruction : block.code) {
        places.insert(order_of(instruction.position));
      }
    }
  }
  for (const auto& [file, line] : places) {
    lines_.push_back({{.line = line, .file = file}});
  }

  struct sigaction action{};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGPROF, &action, nullptr);
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGPROF;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0) {
    fail(ErrorCode::Fatal, "cannot start the timer for --profile: {}", std::strerror(errno));
  }
  sampling_ = true;
  started_ = thread_milliseconds();
  const itimerspec every{{0, interval_nanoseconds}, {0, interval_nanoseconds}};
  timer_settime(timer_, 0, &every, nullptr);
}

Profiler::~Profiler() {
  stop();
}

void Profiler::stop() {
  if (std::exchange(sampling_, false)) {
    timer_delete(timer_);
    std::signal(SIGPROF, SIG_IGN); // This drops one that is pending.
  }
}

void Profiler::on_signal(int /*signal*/, siginfo_t* info, void* /*context*/) {
  if (info->si_code == SI_TIMER) {
    static_cast<Profiler*>(info->si_value.sival_ptr)->sample();
  }
}

void Profiler::sample() {
  ++phases_[run_.in_tick() ? static_cast<std::size_t>(run_.stage().phase()) : stage::phase_count];
  const bytecode::Position running = run_.machine().running_line();
  const auto found = std::ranges::lower_bound(
      lines_, order_of(running), {}, [](const Line& line) { return order_of(line.position); });
  if (running.line != 0 && found != lines_.end()) {
    ++found->samples;
  }
}

std::string Profiler::finish(const FileFinder& find_file) {
  stop();
  const double milliseconds = thread_milliseconds() - started_;
  const std::uint64_t total = std::accumulate(phases_.begin(), phases_.end(), std::uint64_t{0});
  std::string text = fmt::format("profile: {:.0f} ms of CPU time to tick {}, in {} samples\n",
                                 milliseconds, run_.tick(), total);
  if (total == 0) {
    return text + "The run was too short to measure.\n";
  }
  const auto add_row = [&](std::uint64_t samples, std::string_view what) {
    const double share = static_cast<double>(samples) / static_cast<double>(total);
    if (samples != 0) {
      text += fmt::format("{:8.0f} {:5.1f}%  {}\n", share * milliseconds, 100 * share, what);
    }
  };
  text += "\n      ms  share  phase\n";
  for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
    add_row(phases_[phase],
            phase < stage::phase_count ? stage::phase_names[phase] : "Between ticks");
  }

  std::ranges::stable_sort(lines_, std::greater(), &Line::samples);
  lines_.resize(std::min(lines_.size(), lines_shown));
  std::erase_if(lines_, [](const Line& line) { return line.samples == 0; });
  const auto place_of = [&](const Line& line) {
    return fmt::format("{}:{}", find_file(line.position.file).path, line.position.line);
  };
  std::size_t width = 0;
  for (const Line& line : lines_) {
    width = std::max(width, place_of(line).size());
  }
  text += lines_.empty() ? "" : "\n      ms  share  line\n";
  for (const Line& line : lines_) {
    const lexer::SourceFile* file = find_file(line.position.file).text;
    const std::string source = file != nullptr ? shortened(file->line(line.position.line)) : "";
    add_row(line.samples, trim(fmt::format("{:<{}}  {}", place_of(line), width, source)));
  }
  return text;
}

} // namespace ant::cli
