#include "flow/pairing.hpp"

#include "names/names.hpp"
#include "parser/walk.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace ant::compiler {
namespace {

using parser::BlockKind;
using parser::StmtKind;

constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

/// Statements are numbered in the order of the text.
struct Range {
  std::size_t first = none;
  std::size_t last = 0;
};

struct Loop {
  Name counter;
  Range range;
  std::size_t outer = none;
  std::size_t depth = 0;        ///< Of the block in which a NEXT closes it.
  bool left_its_block = false;  ///< It began under an IF that has ended.
  std::size_t suspended_at = 0; ///< The depth of a NEXT under an IF, while that block lasts.
  const Stmt* last_next = nullptr;
  const Stmt* abandoned_at = nullptr; ///< The NEXT of an outer loop that came while it was open.
  bool jumps_away = false;            ///< It was abandoned with a jump in it, perhaps to a NEXT.
  bool ended = false;
  bool is_shared = false; ///< Another loop of its counter may reach its NEXT.
};

struct Counter {
  std::size_t loop_count = 0;
  std::size_t open_count = 0;
  std::size_t latest = none;
  std::vector<std::size_t> waiting; ///< No longer open, and in need of a NEXT.
  const Stmt* last_next = nullptr;
  bool is_forgiven = false; ///< Its next stray NEXT follows from an error already reported.
};

class Pairer {
public:
  explicit Pairer(Program& program) : program_(program) {}

  Pairing run(parser::Block body) {
    parser::for_each_own_stmt(body, [&](const Stmt& stmt) {
      has_jumps_ |= stmt.kind == StmtKind::Goto || stmt.kind == StmtKind::OnGoto;
      const auto* label = stmt.get_if<parser::LabelStmt>();
      has_line_numbers_ |= label != nullptr && label->label.number >= 0;
      if (stmt.kind == StmtKind::For || stmt.kind == StmtKind::ForEach) {
        ++counters_[counter_of(stmt).symbol].loop_count;
      }
    });
    walk(body);
    while (!open_.empty()) {
      abandon(open_.size() - 1, nullptr);
    }
    report_unended();
    find_jumps_into_loops();
    for (auto& [stmt, next] : result_.nexts) {
      track(stmt->as<parser::NextStmt>(), next);
    }
    return std::move(result_);
  }

private:
  void track(const parser::NextStmt& stmt, Pairing::Next& next) {
    const Symbol symbol = next.loop ? loops_[*next.loop].counter.symbol : stmt.variable.symbol;
    next.is_shared = !next.loop || ((next.is_shared || loops_[*next.loop].is_shared) &&
                                    counters_[symbol].loop_count > 1);
    if (next.is_shared) {
      result_.tracked.insert(symbol);
    }
  }

  void walk(parser::Block block) {
    for (const Stmt* stmt : block) {
      ++position_;
      visit(*stmt);
      const auto* loop = stmt->get_if<parser::LoopStmt>();
      if (loop != nullptr) {
        do_loops_.push_back(position_);
      }
      const auto* choice = stmt->get_if<parser::IfStmt>();
      const bool may_leak = has_jumps_ || (choice != nullptr && choice->single_line);
      parser::for_each_inner_block(*stmt,
                                   [&](parser::Block inner) { walk_inner(inner, may_leak); });
      if (loop != nullptr) {
        do_loops_.pop_back();
      }
    }
  }

  void walk_inner(parser::Block block, bool may_leak) {
    ++depth_;
    walk(block);
    while (!suspended_.empty() && loops_[suspended_.back()].suspended_at >= depth_) {
      loops_[suspended_.back()].suspended_at = 0;
      suspended_.pop_back();
    }
    for (std::size_t at = open_.size(); at-- > 0 && loops_[open_[at]].depth == depth_;) {
      Loop& loop = loops_[open_[at]];
      loop.depth = depth_ - 1;
      loop.left_its_block = true;
      if (!may_leak && loop.last_next == nullptr) {
        report_missing_next(open_[at]);
        counters_[loop.counter.symbol].is_forgiven = true;
        remove(at);
      }
    }
    --depth_;
  }

  void visit(const Stmt& stmt) {
    switch (stmt.kind) {
    case StmtKind::For:
    case StmtKind::ForEach: open(stmt); break;
    case StmtKind::Next: close(stmt.as<parser::NextStmt>()); break;
    case StmtKind::Label:
      if (!open_.empty()) {
        labels_.emplace_back(stmt.as<parser::LabelStmt>().label.symbol, open_.back());
      }
      break;
    case StmtKind::Goto: note_jump(stmt.as<parser::GotoStmt>().label); break;
    case StmtKind::OnGoto:
      for (const parser::Label& label : stmt.as<parser::OnGotoStmt>().labels) {
        note_jump(label);
      }
      break;
    case StmtKind::Exit:
      if (stmt.as<parser::ExitStmt>().block == BlockKind::For && !open_.empty()) {
        result_.loop_of[&stmt] = open_.back();
      }
      break;
    case StmtKind::Continue:
      if (continues_a_for(stmt.as<parser::ContinueStmt>())) {
        result_.loop_of[&stmt] = open_.back();
      }
      break;
    default: break;
    }
  }

  [[nodiscard]] bool continues_a_for(const parser::ContinueStmt& stmt) const {
    if (open_.empty() || !stmt.innermost) {
      return !open_.empty() && stmt.block == BlockKind::For;
    }
    return do_loops_.empty() || loops_[open_.back()].range.first > do_loops_.back();
  }

  void note_jump(const parser::Label& label) {
    Range& sources = jumps_[label.symbol];
    sources = {std::min(sources.first, position_), position_};
    last_jump_ = position_;
  }

  [[nodiscard]] std::size_t find_open(Symbol counter) {
    if (counter != nullptr && counters_[counter].open_count == 0) {
      return none;
    }
    for (std::size_t at = open_.size(); at-- > 0;) {
      const Loop& loop = loops_[open_[at]];
      if (counter != nullptr ? loop.counter.symbol == counter : loop.suspended_at == 0) {
        return at;
      }
    }
    return none;
  }

  void open(const Stmt& stmt) {
    const Name name = counter_of(stmt);
    Counter& counter = counters_[name.symbol];
    bool is_shared = false;
    if (const std::size_t at = name ? find_open(name.symbol) : none; at != none) {
      const Loop& earlier = loops_[open_[at]];
      if (has_jumps_ || earlier.left_its_block || earlier.last_next != nullptr) {
        is_shared = earlier.left_its_block;
        abandon(at, nullptr);
      } else {
        program_.diagnostics
            ->warning(name.span, "'{}' is already the counter of a loop around this one",
                      program_.text(name.span))
            .note(earlier.counter.span, "the outer loop is here");
      }
    }
    counter.latest = loops_.size();
    ++counter.open_count;
    loops_.push_back({name, {position_, none}, open_.empty() ? none : open_.back(), depth_});
    loops_.back().is_shared = is_shared;
    open_.push_back(counter.latest);
    result_.loops.push_back(&stmt);
    result_.loop_of[&stmt] = counter.latest;
  }

  void remove(std::size_t at) {
    loops_[open_[at]].range.last = position_;
    --counters_[loops_[open_[at]].counter.symbol].open_count;
    latest_closed_ = open_[at];
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(at));
  }

  void end(std::size_t index, const Stmt* next) {
    result_.nexts[next].ends.push_back(index);
    loops_[index].ended = true;
  }

  /// A loop that no NEXT has closed ends at its last NEXT under an IF, or else at a later one.
  void abandon(std::size_t at, const Stmt* outer_next) {
    Loop& loop = loops_[open_[at]];
    if (loop.last_next != nullptr) {
      end(open_[at], loop.last_next);
    } else if (outer_next == nullptr && !loop.left_its_block && last_jump_ < loop.range.first &&
               !has_line_numbers_) {
      report_missing_next(open_[at]);
    } else {
      loop.jumps_away = last_jump_ > loop.range.first;
      loop.abandoned_at = outer_next;
      counters_[loop.counter.symbol].waiting.push_back(open_[at]);
    }
    remove(at);
  }

  void end_waiting(Symbol symbol, const Stmt& next) {
    Counter& counter = counters_[symbol];
    for (const std::size_t index : counter.waiting) {
      end(index, &next);
    }
    counter.waiting.clear();
    counter.last_next = &next;
  }

  void close(const parser::NextStmt& next) {
    const std::size_t at = find_open(next.variable.symbol);
    if (at == none) {
      close_stray(next);
      return;
    }
    const std::size_t index = open_[at];
    Loop& loop = loops_[index];
    result_.nexts[&next].loop = index;
    if (depth_ > loop.depth) {
      loop.last_next = &next;
      loop.suspended_at = depth_;
      suspended_.push_back(index);
      return;
    }
    while (open_.size() > at + 1) {
      close_inner(next);
    }
    end(index, &next);
    end_waiting(loop.counter.symbol, next);
    remove(at);
  }

  void close_inner(const parser::NextStmt& next) {
    Loop& inner = loops_[open_.back()];
    if (has_jumps_ || inner.last_next != nullptr) {
      abandon(open_.size() - 1, &next);
      return;
    }
    report_wrong_counter(next, inner);
    counters_[inner.counter.symbol].is_forgiven = true;
    remove(open_.size() - 1);
  }

  /// A second NEXT for a loop that is closed already, which only a jump can make sense of.
  void close_stray(const parser::NextStmt& next) {
    const Symbol symbol = next.variable || latest_closed_ == none
                              ? next.variable.symbol
                              : loops_[latest_closed_].counter.symbol;
    Counter& counter = counters_[symbol];
    if (has_jumps_ && symbol != nullptr && counter.loop_count > 0) {
      Pairing::Next& pairing = result_.nexts[&next];
      if (counter.latest != none) {
        pairing.loop = counter.latest;
      }
      pairing.is_shared = true;
      end_waiting(symbol, next);
    } else if (std::exchange(counter.is_forgiven, false)) {
      return;
    } else if (!open_.empty() && next.variable) {
      report_wrong_counter(next, loops_[open_.back()]);
      remove(open_.size() - 1);
    } else {
      program_.diagnostics->error(next.span, "NEXT without FOR");
    }
  }

  void report_wrong_counter(const parser::NextStmt& next, Loop& loop) {
    loop.ended = true;
    if (!loop.counter) {
      return;
    }
    const std::string_view counter = program_.text(loop.counter.span);
    program_.diagnostics
        ->error(next.variable.span, "NEXT {} does not match the open loop, FOR {}",
                program_.text(next.variable.span), counter)
        .hint(fmt::format("write NEXT {} here, or before this", counter))
        .note(loop.counter.span, "that loop begins here");
  }

  void report_missing_next(std::size_t index) {
    loops_[index].ended = true;
    if (loops_[index].counter) {
      program_.diagnostics->error(result_.loops[index]->span, "FOR without NEXT")
          .hint(
              fmt::format("end the loop with NEXT {}", program_.text(loops_[index].counter.span)));
    }
  }

  void report_unended() {
    for (std::size_t index = 0; index < loops_.size(); ++index) {
      const Loop& loop = loops_[index];
      const Stmt* earlier_next = counters_[loop.counter.symbol].last_next;
      if (!loop.ended && loop.jumps_away && earlier_next != nullptr && has_line_numbers_) {
        end(index, earlier_next);
      } else if (!loop.ended && loop.abandoned_at != nullptr) {
        program_.diagnostics->warning(result_.loops[index]->span,
                                      "this FOR has no NEXT of its own");
        end(index, loop.abandoned_at);
      } else if (!loop.ended) {
        report_missing_next(index);
      }
    }
  }

  void find_jumps_into_loops() {
    for (const auto& [label, innermost] : labels_) {
      const auto jump = jumps_.find(label);
      int levels = 0;
      for (std::size_t index = innermost;
           jump != jumps_.end() && index != none && ++levels <= parser::max_nesting;
           index = loops_[index].outer) {
        const Range range = loops_[index].range;
        if (jump->second.first > range.first && jump->second.last < range.last) {
          break;
        }
        loops_[index].is_shared = true;
      }
    }
  }

  Program& program_;
  Pairing result_;
  std::vector<Loop> loops_;
  std::vector<std::size_t> open_;
  std::vector<std::size_t> suspended_;
  std::vector<std::size_t> do_loops_;
  std::unordered_map<Symbol, Counter> counters_;
  std::unordered_map<Symbol, Range> jumps_;            ///< Where the jumps to each label are.
  std::vector<std::pair<Symbol, std::size_t>> labels_; ///< With the innermost loop around each.
  std::size_t latest_closed_ = none;
  std::size_t position_ = 0;
  std::size_t depth_ = 0;
  std::size_t last_jump_ = 0;
  bool has_jumps_ = false;
  bool has_line_numbers_ = false;
};

} // namespace

Name counter_of(const Stmt& loop) {
  const auto* counted = loop.get_if<parser::ForStmt>();
  return plain_name(counted != nullptr ? *counted->variable
                                       : *loop.as<parser::ForEachStmt>().variable);
}

Pairing pair_loops(Program& program, parser::Block body) {
  return Pairer(program).run(body);
}

} // namespace ant::compiler
