#include "builtin_tables.hpp"

namespace ant::stdlib {

std::vector<const vm::Builtin*> all_builtins() {
#define ANT_CALL_TABLE(name) name##_builtins(),
  const BuiltinTable tables[] = {ANT_BUILTIN_TABLES(ANT_CALL_TABLE)};
#undef ANT_CALL_TABLE
  std::vector<const vm::Builtin*> builtins;
  for (const BuiltinTable table : tables) {
    for (const vm::Builtin& builtin : table) {
      builtins.push_back(&builtin);
    }
  }
  return builtins;
}

std::vector<const bytecode::Declaration*> all_declarations() {
  std::vector<const bytecode::Declaration*> declarations;
  for (const vm::Builtin* builtin : all_builtins()) {
    declarations.push_back(&builtin->declaration);
  }
  return declarations;
}

} // namespace ant::stdlib
