// The window through which script code reads and writes numeric properties without a call.
//
// The stage owns the view and keeps it current; the VM re-reads it after every call out. Whenever
// a test below fails, the VM asks its environment instead, which gives the answer or the error.
#pragma once

#include <cstdint>

namespace ant {

struct ColumnAccess {
  const double* read = nullptr; ///< One value a slot; null if reading takes more than a load.
  double* write = nullptr;      ///< Likewise, if any finite value can simply be stored.
};

/// Read:  `t.slot < count && generations[t.slot] == t.generation`, then `read[t.slot]`.
/// Write: that, a finite value and `guarded[t.slot] == 0`; then `write[t.slot] = value` and
///        `written[t.slot] = 1`.
struct ColumnView {
  std::uint64_t count = 0;
  const std::uint32_t* generations = nullptr; ///< Never zero.
  const std::uint8_t* guarded = nullptr;      ///< The target is dead, or a step holds part of it.
  std::uint8_t* written = nullptr;            ///< Lets systems skip targets that stood still.
  const ColumnAccess* columns = nullptr;      ///< By PropertyId.
};

} // namespace ant
