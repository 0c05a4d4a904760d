// The registers of the running script, whenever the interpreter or native code has called out.
#pragma once

#include "steps.hpp"

#include "base/column_view.hpp"

#include <atomic>
#include <cstddef>

namespace ant::vm {

enum class Stop : std::uint8_t {
  None,
  Suspend,
  Kill,
  Switch, ///< The cursor is now in another script, which goes on from there.
};

/// What native code hopes for without proof; see Bets. Beyond those named, it is the bits of an
/// operand, plus Bet::Whole.
enum class Bet : std::uint32_t { None, Narrow, Whole };

/// It lies in the margin just before the heap, so that one register reaches both.
struct Cursor {
  struct Core* core = nullptr;
  const Step* step = nullptr;
  std::byte* slots = nullptr;
  std::byte* top = nullptr;
  std::byte* stack_end = nullptr;
  const Step* first_step = nullptr;
  const ColumnView* columns = nullptr;
  /// Jumps and calls left until the interpreter next looks up from its work.
  std::int64_t fuel = 1;

  /// Native calls stop short of this, which bounds their depth on the C++ stack.
  std::byte* native_end = nullptr;
  std::uint64_t native_step = 0; ///< Where native code gave up.
  std::int64_t native_result = 0;
  Bet lost_bet = Bet::None; ///< Why it gave up, if that is why.

  Stop stop = Stop::None;
  std::atomic<bool> attention = false;

  static Cursor& before(std::byte* heap) { return reinterpret_cast<Cursor*>(heap)[-1]; }
};

} // namespace ant::vm
