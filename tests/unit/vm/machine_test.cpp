#include "modules.hpp"

#include "vm/machine.hpp"

#include "testing.hpp"

#include <rapidcheck.h>

#include <map>

using namespace ant;
using namespace ant::testing;

namespace {

/// A world without targets.
class Bare final : public vm::Environment {
public:
  PropertyId bind_property(const Property& property) override {
    fail(ErrorCode::Fatal, "no property {}", property.name);
  }
  const ColumnView& columns() override { return view_; }
  vm::Slot get_property(TargetId, PropertyId) override { return {}; }
  void set_property(TargetId, PropertyId, vm::Slot) override {}
  void attend() override { fail(ErrorCode::Fatal, "interrupted"); }
  void hash_handle(Hasher&, TypeId, vm::Slot) const override {}

private:
  ColumnView view_;
};

vm::JitMode each_mode() {
  return GENERATE(vm::JitMode::Off, vm::JitMode::Always);
}

} // namespace

TEST_CASE("the machine runs a module without the compiler") {
  Bare bare;
  vm::Machine machine(bare, {}, {.jit = each_mode()});
  REQUIRE(machine.resume(machine.load(summing_module())) == vm::Outcome::Finished);
  CHECK(machine.result().integer == 6);
}

TEST_CASE("an error has its number, its cause and its line") {
  Module module = summing_module();
  module.functions[0].blocks[1].code[4].operands[1] = ModuleBuilder(module).integer(4);
  Bare bare;
  vm::Machine machine(bare, {}, {.jit = each_mode()});
  REQUIRE(machine.resume(machine.load(module)) == vm::Outcome::Failed);
  CHECK(machine.failure().code == ErrorCode::SubscriptOutOfRange);
  CHECK(machine.failure().message == "subscript out of range: a(4), but its bounds are (1 TO 3)");
  CHECK(machine.failure().calls.front().position.line == 3);
}

TEST_CASE("an endless loop can be interrupted") {
  Module module = summing_module();
  module.functions[0].blocks[1].code = {{Op::Jump, {}, {Operand::label(1)}}};
  Bare bare;
  vm::Machine machine(bare, {}, {.jit = each_mode()});
  machine.attention() = true;
  REQUIRE(machine.resume(machine.load(module)) == vm::Outcome::Failed);
  CHECK(machine.failure().message == "interrupted");
}

TEST_CASE("a module that needs what the host lacks is refused") {
  Bare bare;
  vm::Machine machine(bare, {}, {});
  Module module = summing_module();
  module.imports.push_back({"TELEPORT"});
  CHECK_THROWS_WITH(machine.load(module),
                    "it needs a builtin TELEPORT that this antbasic does not have");
  CHECK(machine.resume(machine.load(summing_module())) == vm::Outcome::Finished);
}

TEST_CASE("heap blocks never overlap") {
  CHECK(rc::check([](const std::vector<std::uint16_t>& sizes) {
    vm::Heap heap(std::uint64_t{1} << 30U);
    std::map<vm::Offset, std::uint64_t> blocks;
    for (const std::uint64_t size : sizes) {
      if (size % 3 == 0 && !blocks.empty()) {
        const auto freed =
            std::next(blocks.begin(), static_cast<std::ptrdiff_t>(size % blocks.size()));
        heap.free(freed->first, freed->second);
        blocks.erase(freed);
      }
      const std::uint64_t bytes = size >> (size % 11);
      RC_ASSERT(blocks.emplace(heap.allocate(bytes), bytes).second);
    }
    vm::Offset end = 0;
    for (const auto& block : blocks) {
      RC_ASSERT(block.first >= end);
      end = block.first + vm::Heap::rounded(block.second);
    }
  }));
}
