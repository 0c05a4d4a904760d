#include "modules.hpp"

#include "bytecode/file.hpp"
#include "bytecode/flow.hpp"

#include "testing.hpp"

#include <functional>

using namespace ant::testing;

namespace {

std::string refusal(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const InvalidModule& fault) {
    return fault.what();
  }
  return "accepted";
}

} // namespace

TEST_CASE("a listing shows names, places and source lines") {
  const auto source = [](std::uint32_t, std::uint32_t line) {
    return line == 4 ? "  total += a(i)" : "";
  };
  const std::string listing = disassemble(summing_module(), source);
  CHECK(listing.contains("global a AS INTEGER()\n"));
  CHECK(listing.contains("  ; sum.bas:4  total += a(i)\n"
                         "    Load        r1, a(r0:i)\n"
                         "    Add         total, total, r1\n"));
}

TEST_CASE("a module survives its file") {
  const std::string bytes = write_module(summing_module());
  const Module read = read_module(bytes);
  CHECK(disassemble(read) == disassemble(summing_module()));
  CHECK(write_module(read) == bytes);
}

TEST_CASE("a file that is cut or changed anywhere is refused") {
  const std::string bytes = write_module(summing_module());
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    CHECK_THROWS_AS(read_module(changed), InvalidModule);
    CHECK_THROWS_AS(read_module(bytes.substr(0, at)), InvalidModule);
  }
  std::string newer = bytes;
  newer[8] = 2;
  CHECK(refusal([&] { read_module(newer); }).contains("version 2, which is newer"));
}

TEST_CASE("the verifier refuses what the VM could not run safely") {
  const auto after = [](const std::function<void(Module&, std::vector<Instruction>&)>& change) {
    Module module = summing_module();
    change(module, module.functions[0].blocks[1].code);
    return refusal([&] { verify(module); });
  };
  CHECK(after([](Module&, auto&) {}) == "accepted");
  CHECK(after([](Module&, auto& code) { code.pop_back(); }).contains("must end"));
  CHECK(after([](Module&, auto& code) {
          code[4].operands[2] = Operand::label(3);
        }).contains("label"));
  CHECK(after([](Module&, auto& code) {
          code[2].operands[2] = Operand::local(2);
        }).contains("no such variable"));
  CHECK(after([](Module&, auto& code) {
          code[2].operands[0] = Operand::constant(0);
        }).contains("not a variable"));
  CHECK(after([](Module&, auto& code) {
          code[2].operands[1] = Operand::global(0);
        }).contains("not a value"));
  CHECK(after([](Module&, auto& code) {
          code[1].operands[2] = Operand::field(0);
        }).contains("subscripts"));
  CHECK(after([](Module&, auto& code) { code[2].operands.pop_back(); }).contains("missing"));
  CHECK(after([](Module& module, auto&) {
          module.functions[0].locals[1].type = TypeId::String;
        }).contains("types differ"));
  CHECK(after([](Module& module, auto&) {
          module.functions[0].locals[1].by_reference = true;
        }).contains("not a parameter"));
  CHECK(after([](Module& module, auto&) {
          module.types.back().element = TypeId{6};
        }).contains("cannot hold"));
  CHECK(after([](Module& module, auto&) { module.entry = 1; }).contains("no main program"));
}

TEST_CASE("loops are found nested, and with their entries") {
  // 1 and 2 are a loop, with 2 looping within it. 3 and 4 are one that 1 and 2 enter at both ends.
  const std::vector<Graph::Edge> edges = {{0, 1}, {1, 2}, {2, 2}, {2, 1},
                                          {2, 3}, {1, 4}, {3, 4}, {4, 3}};
  const Loops found(Graph(5, edges));
  REQUIRE(found.loops.size() == 3);
  CHECK(found.innermost[0] == no_index);
  const Loops::Loop& outer = found.loops[found.innermost[1]];
  CHECK(outer.blocks == IndexList{1, 2});
  CHECK(outer.header == 1);
  CHECK(outer.single_entry);
  CHECK(found.loops[found.innermost[2]].parent == found.innermost[1]);
  CHECK_FALSE(found.loops[found.innermost[3]].single_entry);
}
