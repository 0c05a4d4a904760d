#include "instance.hpp"

#include "bytecode/file.hpp"
#include "compiler/compile.hpp"
#include "float_mode.hpp"
#include "stdlib/builtins.hpp"
#include "vm/call_chain.hpp"

#include <algorithm>

namespace ant::embed {
namespace {

constexpr std::uint64_t default_max_memory = std::uint64_t{256} << 20U;

/// Marks a call that runs the program's code or the host's callbacks.
class Busy {
public:
  explicit Busy(bool& flag) : flag_(flag) { flag_ = true; }
  ~Busy() { flag_ = false; }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;

private:
  bool& flag_;
  DefaultFloatMode mode_;
};

Report first_error(const lexer::Diagnostics& diagnostics, const lexer::Sources& sources) {
  const lexer::Diagnostic& first =
      *std::ranges::min_element(diagnostics.all(), {}, [](const lexer::Diagnostic& each) {
        return std::pair(each.severity, each.span.begin);
      });
  const lexer::Location place = sources.locate(first.span);
  return {.message = first.message,
          .file = place.file != nullptr ? place.file->path : "",
          .line = place.line,
          .column = place.column,
          .text = lexer::render(diagnostics, sources)};
}

} // namespace

Instance::Instance(AntBasic* handle, const AntBasicConfig& config)
    : builtins(handle), config_(config) {
  sandbox.set_hosted();
  options_.machine.max_memory = config.max_memory != 0 ? config.max_memory : default_max_memory;
  options_.machine.jit = config.jit == ANTBASIC_JIT_OFF      ? vm::JitMode::Off
                         : config.jit == ANTBASIC_JIT_ALWAYS ? vm::JitMode::Always
                                                             : vm::JitMode::Auto;
  options_.io.console = this;
  options_.io.sandbox = &sandbox;
  options_.io.hides_environment = true;
  options_.io.seed = config.seed;
  options_.assets = &graphics;
  options_.sound = &sound;
  options_.record_file = config.record_file != nullptr ? config.record_file : "";
  options_.replay_file = config.replay_file != nullptr ? config.replay_file : "";
  options_.players = std::clamp<int>(config.players, 1, input::max_players);
  options_.interactive = true;
  options_.owner = &builtins;
}

Instance::~Instance() {
  if (run_) {
    attempt([this] { finish(); });
  }
}

// ---- The console ----

void Instance::write(std::string_view text) {
  if (config_.write != nullptr) {
    config_.write(config_.user_data, text.data(), text.size());
  }
}

void Instance::report(std::string_view line) {
  if (config_.report != nullptr) {
    config_.report(config_.user_data, std::string(line).c_str());
  }
}

stdlib::Arrival Instance::read_line(std::string& line, Patience patience) {
  if (config_.read_line == nullptr) {
    return stdlib::Arrival::Ended;
  }
  if (patience == Patience::zero()) {
    return stdlib::Arrival::NotYet; // So that the prompt is sent first.
  }
  const char* given = config_.read_line(config_.user_data);
  line = given != nullptr ? given : "";
  return given != nullptr ? stdlib::Arrival::Ready : stdlib::Arrival::Ended;
}

// ---- Loading ----

void Instance::require_unloaded() const {
  if (run_ || busy_) {
    fail(ErrorCode::Fatal, "a program is loaded already");
  }
}

bytecode::Module Instance::compile(const std::string& name, std::string_view text) {
  std::vector<const bytecode::Declaration*> declarations = stdlib::all_declarations();
  for (const vm::Builtin* builtin : options_.more_builtins) {
    declarations.push_back(&builtin->declaration);
  }
  const std::vector<PropertyInfo> properties = stdlib::all_properties();
  // INCLUDE starts from the first allowed folder, wherever the host found the program itself.
  const std::string_view own_folder(name.data(), name.rfind('/') + 1);
  const auto read_include = [&](std::string_view path) {
    path.remove_prefix(path.starts_with(own_folder) ? own_folder.size() : 0);
    return read_file(sandbox.resolve(path), lexer::Sources::max_bytes);
  };

  parser::Context context;
  lexer::Diagnostics diagnostics;
  const lexer::SourceFile& file = context.sources.add(name, std::string(text));
  const parser::Block tree =
      parser::parse(context, file, diagnostics, {.read_include = read_include});
  std::optional<bytecode::Module> module =
      compiler::compile(context, tree, {declarations, properties}, {}, diagnostics);
  if (!module) {
    throw first_error(diagnostics, context.sources);
  }
  if (!diagnostics.all().empty()) {
    report(lexer::render(diagnostics, context.sources));
  }
  sources_ = std::move(context.sources);
  return std::move(*module);
}

void Instance::load(const std::string& name, std::string_view bytes) {
  require_unloaded();
  const Busy busy(busy_);
  sources_ = {};
  options_.more_builtins = builtins.records();
  try {
    bytecode::Module module =
        bytecode::is_bytecode(bytes) ? bytecode::read_module(bytes) : compile(name, bytes);
    auto made = std::make_unique<stdlib::Run>(options_);
    made->load(std::move(module));
    if (config_.max_step_seconds > 0) {
      watchdog_.emplace(*made, config_.max_step_seconds);
    }
    run_ = std::move(made);
  } catch (const bytecode::InvalidModule& error) {
    fail(ErrorCode::Fatal, "cannot load \"{}\": {}", name, error.what());
  }
  if (!options_.record_file.empty() || !options_.replay_file.empty()) {
    builtins.use_journal(run_->io());
  }
}

// ---- Running ----

stdlib::Run& Instance::run() {
  if (!run_) {
    fail(ErrorCode::Fatal, "no program is loaded");
  }
  return *run_;
}

stdlib::Run& Instance::resting_run() {
  if (busy_) {
    fail(ErrorCode::Fatal, "this cannot be done within a builtin or a callback");
  }
  return run();
}

AntBasicStatus Instance::step() {
  using stdlib::Status;
  stdlib::Run& running = resting_run();
  if (progress.failure) {
    throw Report(*progress.failure);
  }
  if (progress.ended) {
    return ANTBASIC_ENDED;
  }
  const Busy busy(busy_);
  for (const input::Event& event : progress.input) {
    running.feed(event);
  }
  progress.input.clear();

  Status status = Status::Failed;
  try {
    status = watchdog_ ? watchdog_->step() : running.step();
  } catch (...) {
    progress.failure = describe({ErrorCode::Fatal, "a callback threw an exception"});
    broken_ = true;
    throw Report(*progress.failure);
  }
  if (status == Status::Failed || status == Status::Interrupted) {
    progress.failure = describe(running.failure());
    throw Report(*progress.failure);
  }
  if (status == Status::Ended) {
    progress.ended = true;
    progress.exit_code = running.exit_code();
    return ANTBASIC_ENDED;
  }
  return running.idle() ? ANTBASIC_IDLE : ANTBASIC_RUNNING;
}

void Instance::interrupt() {
  if (run_) {
    run_->interrupt();
  }
}

void Instance::finish() {
  stdlib::Run& running = resting_run();
  const Busy busy(busy_);
  progress.ended = true;
  running.finish();
}

std::unique_ptr<AntBasicSnapshot> Instance::snapshot() {
  std::shared_ptr<const stdlib::RunSnapshot> taken =
      resting_run().snapshot(last_snapshot_.lock().get());
  last_snapshot_ = taken;
  return std::make_unique<AntBasicSnapshot>(AntBasicSnapshot{identity_, taken, progress});
}

void Instance::restore(const AntBasicSnapshot& snapshot) {
  stdlib::Run& running = resting_run();
  if (snapshot.owner != identity_) {
    fail(ErrorCode::Fatal, "the snapshot is of another instance");
  }
  if (!options_.record_file.empty() || !options_.replay_file.empty()) {
    fail(ErrorCode::Fatal, "a snapshot cannot be restored while recording or replaying");
  }
  if (broken_) {
    fail(ErrorCode::Fatal, "a snapshot cannot be restored after a callback has thrown");
  }
  const Busy busy(busy_);
  running.restore(*snapshot.run);
  progress = snapshot.progress;
}

// ---- Errors ----

Report Instance::describe(const vm::Failure& failure) const {
  Report made{.message = failure.message, .code = failure.code};
  const auto path_of = [this](std::uint32_t file) {
    const std::vector<bytecode::SourceFile>& compiled = run_->module().files;
    return file < sources_.file_count() ? sources_.file(file).path
           : file < compiled.size()     ? compiled[file].name
                                        : "";
  };
  std::string_view source_line;
  if (!failure.calls.empty()) {
    const bytecode::Position& place = failure.calls[0].position;
    made.file = path_of(place.file);
    made.line = place.line;
    made.column = place.column;
    if (place.file < sources_.file_count()) {
      source_line = sources_.file(place.file).line(place.line);
    }
  }
  made.text = lexer::render({.text = made.message,
                             .path = made.file,
                             .line = made.line,
                             .column = made.column,
                             .source_line = source_line});
  if (failure.calls.size() > 1) {
    made.text += vm::describe_calls(failure, path_of);
  }
  return made;
}

void Instance::note_exception() noexcept {
  try {
    try {
      throw;
    } catch (Report& thrown) {
      last_report_ = std::move(thrown);
    } catch (const RuntimeError& thrown) {
      last_report_ = describe({thrown.code(), thrown.what()});
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& thrown) {
      last_report_ = describe({ErrorCode::Fatal, thrown.what()});
    } catch (...) {
      last_report_ = describe({ErrorCode::Fatal, "a callback threw an exception"});
    }
    error_ = {last_report_.message.c_str(),        last_report_.file.c_str(),
              static_cast<int>(last_report_.line), static_cast<int>(last_report_.column),
              static_cast<int>(last_report_.code), last_report_.text.c_str()};
  } catch (...) {
    error_ = {"out of memory", "", 0, 0, 0, "antbasic: error: out of memory\n"};
  }
}

} // namespace ant::embed
