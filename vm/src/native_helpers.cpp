#include "core.hpp"
#include "tiering.hpp"

#include "base/maths.hpp"

namespace ant::vm {
namespace {

NativeResult call_native(Core* core, Native native, const Slot* arguments) {
  try {
    const Slot value = native(core->machine, arguments);
    return {value, core->cursor.stop == Stop::None ? 1U : 0U};
  } catch (...) {
    core->pending = std::current_exception();
    return {};
  }
}

/// The interpreter meets the same error when it runs the instruction, and reports it.
template <auto Make, typename... Arguments>
Offset make_string_or_not(Core* core, Offset old, Arguments... arguments) {
  try {
    Make(core->heap, old, arguments...);
    return old;
  } catch (const RuntimeError&) {
    return no_string;
  }
}

} // namespace

Helpers helpers_for(Core& owner, const void* const* callables) {
  return {
      .core = &owner,
      .callables = callables,
      .callout_for = callout_for,
      .call_native = call_native,
      .copy_record = [](Core* core, std::uint64_t type, Offset to,
                        Offset from) { core->values().copy(static_cast<TypeId>(type), to, from); },
      .destroy = [](Core* core, std::uint64_t type,
                    Offset place) { core->values().destroy(static_cast<TypeId>(type), place); },
      .free_string = [](Core* core, Offset string) { free_string(core->heap, string); },
      .concatenate = make_string_or_not<concatenate, Offset, Offset>,
      .take_middle = make_string_or_not<take_middle, Offset, std::int64_t, std::int64_t>,
      .take_character = make_string_or_not<take_character, std::int64_t>,
      .compare_strings = [](Core* core, Offset left,
                            Offset right) { return compare_strings(core->heap, left, right); },
      .first_character = [](Core* core, Offset string) -> std::int64_t {
        return Text(core->heap, string)[0];
      },
      .sin = maths::sin,
      .cos = maths::cos,
  };
}

} // namespace ant::vm
