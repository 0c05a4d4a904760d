#include "trial.hpp"

#include "base/sandbox.hpp"
#include "scratch_folder.hpp"
#include "targets.hpp"

#include "audio/audio.hpp"
#include "audio/mixer.hpp"
#include "base/file.hpp"
#include "compiler/compile.hpp"
#include "host/graphics.hpp"
#include "stage/stage.hpp"
#include "stdlib/builtins.hpp"
#include "stdlib/console.hpp"

#include <sys/time.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>

namespace ant::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int most_ticks = 40;
constexpr std::uint64_t most_memory = std::uint64_t{8} << 20U;
constexpr std::size_t most_output = 65536;
constexpr suseconds_t most_microseconds = 40'000;

class Scratch {
public:
  Scratch() {
    fs::current_path(folder_.path());
    sandbox.set_home(".");
  }

  void empty() const {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_.path())) {
      fs::remove_all(entry);
    }
  }

  Sandbox sandbox;

private:
  ScratchFolder folder_;
};

/// Any image is the same one, and any font the built-in one.
class Props final : public stage::Assets {
public:
  Props() { sandbox_.set_home(ANT_SOURCE_DIR "/examples/art"); }

  stage::ImageInfo open_image(std::string_view /*path*/) override {
    return graphics.open_image("folk.png");
  }
  stage::FontId open_font(std::string_view /*path*/) override { return 0; }
  stage::Size measure_text(stage::FontId font, std::string_view utf8, double size,
                           double wrap) override {
    return graphics.measure_text(font, utf8, size, wrap);
  }

private:
  Sandbox sandbox_;

public:
  host::Graphics graphics{sandbox_};
};

class Transcript final : public stdlib::Console {
public:
  void write(std::string_view text) override {
    output += text.substr(0, most_output - output.size());
  }
  stdlib::Arrival read_line(std::string& line, Patience /*patience*/) override {
    constexpr std::string_view lines[] = {"1", "2.5, -3", "\"a, b\", ü", "", "1E999"};
    if (lines_read_ == std::size(lines)) {
      return stdlib::Arrival::Ended;
    }
    line = lines[lines_read_++];
    return stdlib::Arrival::Ready;
  }

  std::string output;

private:
  std::size_t lines_read_ = 0;
};

/// Stops a run once it has had its share of the processor.
class Deadline {
public:
  explicit Deadline(stdlib::Run& run) {
    passed = false;
    watched = &run;
    std::signal(SIGVTALRM, [](int /*signal*/) {
      passed = true;
      watched.load()->abort("out of time");
    });
    set_timer(most_microseconds);
  }
  ~Deadline() { set_timer(0); }
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;

  static inline std::atomic<bool> passed;

private:
  static void set_timer(suseconds_t microseconds) {
    const itimerval timer{{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
  }

  static inline std::atomic<stdlib::Run*> watched;
};

bool reads_the_clock(const bytecode::Module& module) {
  return std::any_of(module.imports.begin(), module.imports.end(), [](const auto& import) {
    return import.name == "TIMER" || import.name == "TIME$" || import.name == "DATE$";
  });
}

void render(const stdlib::Run& run, host::Graphics& graphics) {
  const auto& sound = run.stage().system<audio::Audio>();
  if (!sound.voices().empty()) {
    audio::Mixer mixer;
    std::array<audio::Frame, 512> frames;
    mixer.follow(sound, 0);
    mixer.render(frames);
  }
  stage::DrawList list;
  run.stage().draw(list);
  if (run.stage().has_picture()) {
    host::Picture picture({64, 36});
    graphics.render(list, picture);
  }
}

} // namespace

std::optional<bytecode::Module> compile(std::string_view text) {
  static const auto declarations = stdlib::all_declarations();
  static const auto properties = stdlib::all_properties();
  parser::Context context;
  lexer::Diagnostics diagnostics;
  const lexer::SourceFile& file = context.sources.add("fuzz.bas", std::string(text));
  const parser::Block tree = parser::parse(context, file, diagnostics);
  auto module = compiler::compile(context, tree, {declarations, properties}, {}, diagnostics);
  const std::string messages = lexer::render(diagnostics, context.sources);
  expect(module || !messages.empty(), "a refusal gives its reason");
  return module;
}

bytecode::Module must_compile(std::string_view text) {
  std::optional<bytecode::Module> module = compile(text);
  expect(module.has_value(), "the target's own program compiles");
  return std::move(module).value_or(bytecode::Module());
}

Result run_briefly(const bytecode::Module& module, const Trial& trial) {
  static const Scratch scratch;
  static Props props;
  scratch.empty();
  for (const auto& [name, bytes] : trial.files) {
    try {
      const std::string path = scratch.sandbox.resolve(name); // The input may have chosen it.
      std::error_code ignored;
      fs::create_directories(folder_of(path), ignored);
      write_file(path, bytes);
    } catch (const RuntimeError&) {
      // The program will not find it either.
    }
  }

  Transcript console;
  stdlib::Run run({
      .machine = {.max_memory = most_memory, .jit = trial.jit},
      .io = {.console = &console,
             .sandbox = &scratch.sandbox,
             .arguments = {trial.command},
             .seed = 1,
             .while_blocked = [] { fail(ErrorCode::Fatal, "nobody waits for this"); }},
      .assets = &props,
      .replay_file = trial.replay_file,
      .rewind_budget = most_memory,
  });
  run.load(module);

  const Deadline deadline(run);
  stdlib::Status status = stdlib::Status::Running;
  for (int step = 0; step < most_ticks && status == stdlib::Status::Running; ++step) {
    status = run.step();
  }
  const ErrorCode error = run.failure().code;
  const bool met_limit = status == stdlib::Status::Failed &&
                         (error == ErrorCode::OutOfMemory || error == ErrorCode::OutOfStackSpace);
  Result result{status, console.output, run.hash(),
                !Deadline::passed && !met_limit && !reads_the_clock(module)};
  try {
    render(run, props.graphics);
    if (run.tick() > 0 && !Deadline::passed) {
      run.rewind(3);
      run.step();
    }
    run.finish();
  } catch (const RuntimeError&) {
    // The command reports these.
  }
  return result;
}

} // namespace ant::fuzz
