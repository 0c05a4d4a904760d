// Targets whose input is a whole program.
#include "sealing.hpp"
#include "targets.hpp"
#include "trial.hpp"

namespace ant::fuzz {
namespace {

/// Nothing if the loader refuses it.
std::optional<Result> try_running(const bytecode::Module& module, vm::JitMode jit) {
  try {
    return run_briefly(module, {.jit = jit});
  } catch (const bytecode::InvalidModule&) {
    return std::nullopt;
  }
}

} // namespace

void source(std::string_view input) {
  if (const std::optional<bytecode::Module> module = compile(input)) {
    // Nothing catches the verifier's refusal of what the compiler has made.
    try_running(bytecode::read_module(bytecode::write_module(*module)), vm::JitMode::Off);
  }
}

void bytecode_interpreted(std::string_view input) {
  if (const std::optional<bytecode::Module> module = read_unsealed(input)) {
    expect(!bytecode::disassemble(*module).empty(), "a module has a listing");
    try_running(*module, vm::JitMode::Off);
  }
}

// Sanitizers cannot see into machine code, so the interpreter is its judge.
void bytecode_native(std::string_view input) {
  const std::optional<bytecode::Module> module = read_unsealed(input);
  const std::optional<Result> wanted =
      module ? try_running(*module, vm::JitMode::Off) : std::nullopt;
  if (!module || !wanted) {
    return;
  }
  const Result got = run_briefly(*module, {.jit = vm::JitMode::Always});
  if (wanted->repeatable && got.repeatable) {
    expect(got.status == wanted->status && got.output == wanted->output && got.hash == wanted->hash,
           "the JIT does what the interpreter does");
  }
}

} // namespace ant::fuzz
