// Games often set the CPU to flush tiny numbers to zero, which would change a program's results.
#pragma once

#include <cfenv>

namespace ant::embed {

/// Holds the thread to IEEE 754's default rounding, with no flushing and no traps, while it lives.
class DefaultFloatMode {
public:
  DefaultFloatMode() {
    fegetmode(&hosts_);
    fesetmode(FE_DFL_MODE); // NOLINT(performance-no-int-to-ptr)
  }
  ~DefaultFloatMode() { fesetmode(&hosts_); }
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

private:
  femode_t hosts_{};
};

} // namespace ant::embed
