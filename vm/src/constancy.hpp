// What native code may take for granted of a module's globals, given all the code loaded so far.
#pragma once

#include "native.hpp"

namespace ant::vm {

class Constancy {
public:
  explicit Constancy(const Program& program) : program_(program) {}

  Facts facts(const Values& values, const Heap& heap);
  /// The global is written from outside, whatever the code suggests.
  void unsettle(std::uint32_t global);
  /// Whether the code that has been loaded since leaves these facts true.
  bool still_allows(const Facts& facts);

private:
  void read_new_functions();
  void read_function(FunctionId id);
  [[nodiscard]] bool is_set_once(std::uint32_t global) const;

  const Program& program_;
  FunctionId read_ = 0;
  // By global.
  std::vector<bool> written_;
  std::vector<bool> rewritten_; ///< It may be given a value, or bounds, more than once.
  std::vector<bool> lent_;
  std::set<TypeId> reshaped_through_references_;
};

} // namespace ant::vm
