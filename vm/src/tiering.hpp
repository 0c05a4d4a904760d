#pragma once

#include "core.hpp"

namespace ant::vm {

class Tiering {
public:
  explicit Tiering(Core& /*core*/) {}
  void before_loading(const bytecode::Module&, const bytecode::Extent&) {}
  std::int64_t sample() { return 4096; }
};

} // namespace ant::vm
