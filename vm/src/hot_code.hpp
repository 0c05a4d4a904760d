// Chooses what to compile.
#pragma once

#include "native.hpp"

#include <set>

namespace ant::vm {

class HotCode {
public:
  explicit HotCode(const Program& program) : program_(program) {}

  /// From a run of consecutive jump targets and calls: the unit that most of them fall in, widened
  /// to whatever was seen to repeat around it, and the functions that it calls. Never the same
  /// twice.
  std::vector<Unit> choose(std::span<const StepIndex> trace, std::size_t repeats);
  /// Every function from `first` on that is fit to compile whole.
  std::vector<Unit> all_from(FunctionId first);
  /// After native code is thrown away.
  void forget() { chosen_.clear(); }

  /// Rules out bets on globals and static locals that would be lost as things stand.
  void note_fractions(const Heap& heap, std::span<const Unit> units, Bets& bets) const;

private:
  struct Shape {
    bytecode::Loops loops;
    std::size_t size;
    bool has_handler;
  };

  const Shape& shape_of(FunctionId function);
  std::optional<Unit> whole(FunctionId function);
  std::optional<Unit> loop_around(FunctionId function, bytecode::BlockId hot,
                                  const std::unordered_map<bytecode::BlockId, std::size_t>& hits,
                                  std::size_t repeats);
  bool is_worth_it(const Unit& unit) const;
  void add_callees(std::vector<Unit>& units);

  const Program& program_;
  std::unordered_map<FunctionId, Shape> shapes_;
  std::set<std::pair<FunctionId, std::uint32_t>> chosen_; ///< With a loop, or no_index for all.
};

} // namespace ant::vm
