// Which NEXT belongs to which FOR.
//
// Old interpreters decided that at run time, and listings rely on it: a NEXT stands under an IF,
// serves two FORs, or is reached by a jump from another loop. Most of that can be settled from the
// text. For a counter where it cannot, the code keeps track of which of its loops began last.
#pragma once

#include "program.hpp"

#include <unordered_set>

namespace ant::compiler {

struct Pairing {
  struct Next {
    std::optional<std::size_t> loop; ///< Unset if no FOR of its counter comes before it.
    /// The loops for which this is the end: where they go if they run no times or are left.
    std::vector<std::size_t> ends;
    bool is_shared = false; ///< Which loop it continues is known only at run time.
  };

  /// Each FOR and FOR EACH, in the order of the text.
  std::vector<const Stmt*> loops;
  /// For each FOR, and each EXIT or CONTINUE that belongs to one.
  std::unordered_map<const Stmt*, std::size_t> loop_of;
  /// A faulty NEXT has no entry.
  std::unordered_map<const Stmt*, Next> nexts;
  /// The counters that need to be tracked at run time.
  std::unordered_set<Symbol> tracked;
};

Pairing pair_loops(Program& program, parser::Block body);

/// The counter of a FOR or FOR EACH. Unset if it is faulty.
Name counter_of(const Stmt& loop);

} // namespace ant::compiler
