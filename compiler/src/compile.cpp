#include "compiler/compile.hpp"

#include "base/hasher.hpp"
#include "flow/flow.hpp"
#include "io/io.hpp"
#include "names/names.hpp"
#include "opt/optimise.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

/// Bytecode must not depend on where the source lies.
std::string portable_name(const lexer::Sources& sources, const lexer::SourceFile& file) {
  const std::string& main_path = sources.file(0).path;
  const std::string_view folder(main_path.data(), main_path.rfind('/') + 1);
  return file.path.substr(file.path.starts_with(folder) ? folder.size() : 0);
}

void add_new_files(Program& program) {
  const lexer::Sources& sources = program.context.sources;
  for (std::size_t index = program.module.files.size(); index < sources.file_count(); ++index) {
    const lexer::SourceFile& file = sources.file(index);
    program.module.files.push_back({portable_name(sources, file), hash_bytes(file.text)});
  }
}

std::uint32_t lower_piece(Program& program) {
  const std::uint32_t entry = program.reserve_function();
  Routine main(program, Routine::Kind::Main, "the main program");
  program.piece.main = &main;
  const Value handler_number = main.local(TypeId::Integer);
  if (!program.piece.tree.empty()) {
    main.at(program.piece.tree.front()->span);
  }

  survey(program);
  find_jump_targets(program);
  {
    const Emitter::Prologue prologue(main);
    if (program.options.cp437) {
      call_builtin(main, "@CP437");
    }
    io::begin(main);
    stage::begin(main);
  }
  lower_body(main, program.piece.tree);
  main.emit(Op::Return, {});
  for (Procedure* procedure : program.piece.procedures) {
    lower_procedure(program, *procedure);
  }
  report_unassigned(program);
  finish_clearing(program);
  program.definitions.defaults = main.site.defaults;
  finish_main(main, entry, handler_number);
  stage::end(program);
  program.piece.main = nullptr;
  return entry;
}

bool add_piece(Program& program, parser::Block tree, lexer::Diagnostics& diagnostics) {
  const bytecode::Extent known = bytecode::extent_of(program.module);
  program.diagnostics = &diagnostics;
  program.piece = {.tree = tree, .uses_stage = program.module.open};
  add_new_files(program);
  const std::uint32_t entry = lower_piece(program);
  if (diagnostics.has_errors()) {
    program.builder.truncate(known);
    return false;
  }
  program.module.entry = entry;
  optimise(program.builder, known, program.library.builtins, program.options.optimise);
  return true;
}

/// Takes back what a faulty entry declared or defined.
void undo_procedures(Program& program) {
  auto& all = program.definitions.procedures;
  for (Procedure* procedure : program.piece.procedures) {
    const auto earlier = program.piece.replaced.find(procedure);
    if (earlier != program.piece.replaced.end()) {
      *procedure = earlier->second;
    } else {
      const auto [first, last] = all.equal_range(procedure->signature->name.symbol);
      all.erase(
          std::find_if(first, last, [&](const auto& entry) { return &entry.second == procedure; }));
    }
  }
}

} // namespace

std::optional<bytecode::Module> compile(parser::Context& context, parser::Block tree,
                                        const Library& library, const Options& options,
                                        lexer::Diagnostics& diagnostics) {
  Program program(context, library, options);
  if (!add_piece(program, tree, diagnostics)) {
    return std::nullopt;
  }
  return std::move(program.module);
}

Session::Session(parser::Context& context, const Library& library, const Options& options)
    : program_(std::make_unique<Program>(context, library, options)) {
  program_->module.open = true;
}

Session::~Session() = default;

bool Session::add(parser::Block piece, lexer::Diagnostics& diagnostics) {
  Definitions& definitions = program_->definitions;
  SmallDefinitions& small = definitions;
  SmallDefinitions before = small;
  definitions.scope.begin_trial();
  if (!add_piece(*program_, piece, diagnostics)) {
    small = std::move(before);
    definitions.scope.undo_trial();
    undo_procedures(*program_);
    return false;
  }
  definitions.scope.accept_trial();
  ++definitions.piece;
  return true;
}

const bytecode::Module& Session::module() const {
  return program_->module;
}

std::optional<parser::BlockKind> Session::procedure_kind(parser::Symbol name) const {
  const auto& procedures = program_->definitions.procedures;
  const auto found = procedures.find(name);
  return found != procedures.end() ? std::optional(found->second.kind()) : std::nullopt;
}

std::vector<std::string> Session::names() const {
  std::vector<std::string> names;
  for (const Variable* variable : program_->definitions.scope.variables()) {
    names.emplace_back(program_->text(variable->name.span));
  }
  for (const auto& [symbol, procedure] : program_->definitions.procedures) {
    names.emplace_back(program_->text(procedure.signature->name.span));
  }
  for (const auto& [symbol, type] : program_->definitions.record_names) {
    names.push_back(program_->module.type(type).name);
  }
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

} // namespace ant::compiler
