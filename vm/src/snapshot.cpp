// Views of the whole state: snapshots, hashes and the timelines still in use.
#include "core.hpp"
#include "tiering.hpp"

#include "bytecode/arithmetic.hpp"

#include "base/hasher.hpp"

#include <algorithm>
#include <cstring>

namespace ant::vm {

using Chunk = std::shared_ptr<const std::vector<std::byte>>;

struct Snapshot {
  State state;
  Heap::Ledger ledger;
  Offset statics_end = 0;
  std::vector<Chunk> statics;
  std::vector<Chunk> allocated;
  std::size_t new_bytes = 0;
};

namespace {

constexpr std::uint64_t chunk_size = 16384;

std::vector<Chunk> capture(std::span<const std::byte> bytes, std::span<const Chunk> previous,
                           std::size_t& new_bytes) {
  std::vector<Chunk> chunks;
  for (std::uint64_t start = 0; start < bytes.size(); start += chunk_size) {
    const auto part = bytes.subspan(start, std::min(chunk_size, bytes.size() - start));
    const Chunk* const before =
        chunks.size() < previous.size() ? &previous[chunks.size()] : nullptr;
    if (before != nullptr && (*before)->size() == part.size() &&
        std::memcmp((*before)->data(), part.data(), part.size()) == 0) {
      chunks.push_back(*before);
    } else {
      chunks.push_back(std::make_shared<const std::vector<std::byte>>(part.begin(), part.end()));
      new_bytes += part.size();
    }
    new_bytes += sizeof(Chunk);
  }
  return chunks;
}

void put_back(const std::vector<Chunk>& chunks, std::byte* to) {
  for (const Chunk& chunk : chunks) {
    to = std::copy(chunk->begin(), chunk->end(), to);
  }
}

/// A whole number hashes alike in either type, since the optimiser may choose the type.
void hash_number(Hasher& hasher, double number) {
  const std::int64_t whole = bytecode::round_to_integer(number);
  if (std::bit_cast<std::uint64_t>(static_cast<double>(whole)) ==
      std::bit_cast<std::uint64_t>(number)) {
    hasher.add_integer(whole);
  } else {
    hasher.add_number(number);
  }
}

} // namespace

std::shared_ptr<const Snapshot> Machine::snapshot(const Snapshot* previous) const {
  const Heap::Unguarded whole(*heap_);
  auto taken = std::make_shared<Snapshot>();
  const State& state = taken->state = core_->state;
  taken->ledger = heap_->ledger();
  taken->statics_end = core_->program.statics_end;
  taken->new_bytes = sizeof(Snapshot) + state.scripts.entries.size() * sizeof(Script) +
                     state.calls.entries.size() * sizeof(BoundCall) +
                     state.traps.size() * sizeof(Trap);
  using Chunks = std::span<const Chunk>;
  taken->statics = capture({heap_->base(), taken->statics_end},
                           previous != nullptr ? previous->statics : Chunks(), taken->new_bytes);
  taken->allocated =
      capture({heap_->base() + Heap::static_limit, heap_->extent()},
              previous != nullptr ? previous->allocated : Chunks(), taken->new_bytes);
  return taken;
}

void Machine::restore(const Snapshot& snapshot) {
  const Heap::Unguarded whole(*heap_);
  core_->state = snapshot.state;
  heap_->restore(snapshot.ledger);
  put_back(snapshot.statics, heap_->base());
  put_back(snapshot.allocated, heap_->base() + Heap::static_limit);
  if (snapshot.statics_end < core_->program.statics_end) {
    std::fill(heap_->base() + snapshot.statics_end, heap_->base() + core_->program.statics_end,
              std::byte{});
    write_constants(*core_, snapshot.statics_end);
  }
  core_->tiering->after_restoring();
}

std::size_t Machine::size_of(const Snapshot& snapshot) {
  return snapshot.new_bytes;
}

void Machine::hash(Hasher& hasher) const {
  const Program& program = core_->program;
  const Values values = core_->values();
  std::string text;
  auto add = [&](TypeId type, Offset place) {
    const Slot slot = *heap_->at<Slot>(place);
    if (type == TypeId::Integer) {
      hasher.add_integer(slot.bits);
    } else if (type == TypeId::Float) {
      hash_number(hasher, slot.number);
    } else if (type == TypeId::String) {
      text.clear();
      Text(*heap_, slot.bits).append_utf8_to(text);
      hasher.add_text(text);
    } else {
      environment_->hash_handle(hasher, type, slot);
    }
  };
  for (std::size_t index = 0; index < program.globals.size(); ++index) {
    const bytecode::Variable& global = program.module.globals[index];
    if (global.name.empty()) {
      continue;
    }
    if (program.module.type(global.type).kind == bytecode::Type::Kind::Array) {
      const ArrayHeader& array = *heap_->at<ArrayHeader>(program.globals[index]);
      hasher.add_integer(array.rank);
      for (const Dimension& dimension : values.dimensions(array)) {
        hasher.add_integer(dimension.lower);
        hasher.add_integer(dimension.count);
      }
    }
    values.for_each_scalar(global.type, program.globals[index], nullptr, add);
  }
}

void Machine::visit_timelines(void (*visit)(void*, TimelineId), void* context) const {
  Core& core = *core_;
  auto visit_slot = [&](TypeId, Offset place) { visit(context, *heap_->at<TimelineId>(place)); };
  const auto visit_value = [&](TypeId type, Offset place) {
    core.values().for_each_scalar(type, place, &Layout::has_timelines, visit_slot);
  };
  for (std::size_t index = 0; index < core.program.globals.size(); ++index) {
    visit_value(core.program.module.globals[index].type, core.program.globals[index]);
  }
  for (const BoundCall& call : core.state.calls.entries) {
    if (core.state.calls.alive(call)) {
      for_each_argument(core, call, visit_value);
    }
  }
  for (const Script& script : core.state.scripts.entries) {
    Frame frame = core.state.scripts.alive(script) ? script.frame : Frame();
    for (; frame.step != 0; frame = core.caller_of(frame)) {
      for (const TypedSlot& slot : core.routine_at(frame.step).timelines) {
        visit_value(slot.type, frame.slots + slot.offset);
      }
    }
  }
}

} // namespace ant::vm
