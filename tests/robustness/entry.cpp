// What libFuzzer calls. The first argument, --NAME, chooses the target.
#include "mutator.hpp"
#include "sealing.hpp"
#include "targets.hpp"

#include <cstdint>

namespace {

using namespace ant;

fuzz::Target target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** words) {
  if (*count > 1 && std::string_view((*words)[1]).starts_with("--")) {
    target = fuzz::find_target((*words)[1] + 2);
  }
  fuzz::expect(target != nullptr, "the first argument is --TARGET");
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}

// Changed bytes seldom pass the verifier, so most changes to bytecode are made to the module.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
  const bool is_bytecode = target == fuzz::bytecode_interpreted || target == fuzz::bytecode_native;
  if (is_bytecode && seed % 5 != 0) {
    if (auto module = fuzz::read_unsealed({reinterpret_cast<const char*>(data), size})) {
      fuzz::mutate(*module, seed);
      const std::string bytes = bytecode::write_module(*module);
      if (bytes.size() <= room) {
        return bytes.copy(reinterpret_cast<char*>(data), room);
      }
    }
  }
  return LLVMFuzzerMutate(data, size, room);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
