#include "core.hpp"
#include "tiering.hpp"

#include "base/text.hpp"
#include "vm/variables.hpp"

#include <charconv>

namespace ant::vm {
namespace {

using TypeKind = bytecode::Type::Kind;

std::string_view without_suffix(std::string_view name) {
  return name.substr(0, name.find_first_of("$%&!#"));
}

/// 2 for the same name, 1 if only the declared one has a suffix, and otherwise 0.
int likeness(std::string_view declared, std::string_view wanted) {
  if (declared.size() == wanted.size()) {
    return equal_ignoring_case(declared, wanted) ? 2 : 0;
  }
  return declared.size() == wanted.size() + 1 &&
                 equal_ignoring_case(without_suffix(declared), wanted)
             ? 1
             : 0;
}

} // namespace

VariableAccess::VariableAccess(Machine& machine, std::string_view path)
    : core_(machine.core()), path_(path), rest_(trim(path)) {
  find_root();
  while (!(rest_ = trim(rest_)).empty()) {
    if (rest_.starts_with('(')) {
      take_subscripts();
    } else {
      take_field();
    }
  }
  if (!is_scalar(type_)) {
    refuse("it is a whole record or array; name one part of it");
  }
}

void VariableAccess::refuse(std::string_view why) const {
  fail(ErrorCode::IllegalFunctionCall, "cannot reach '{}': {}", path_, why);
}

/// A plain name may hold dots, so the longest name is tried first.
void VariableAccess::find_root() {
  const bytecode::Module& module = core_.program.module;
  const std::string_view dotted = trim(rest_.substr(0, rest_.find('(')));
  for (std::size_t size = dotted.size(); size != 0 && size != std::string_view::npos;
       size = dotted.rfind('.', size - 1)) {
    const bool wants_array = trim(rest_.substr(size)).starts_with('(');
    int best = 0;
    for (std::uint32_t index = 0; index < module.globals.size() && best < 2; ++index) {
      const bytecode::Variable& global = module.globals[index];
      const int score = likeness(global.name, dotted.substr(0, size));
      if (score > best && (module.type(global.type).kind == TypeKind::Array) == wants_array) {
        best = score;
        global_ = index;
      }
    }
    if (best != 0) {
      type_ = module.globals[global_].type;
      place_ = core_.program.globals[global_];
      rest_.remove_prefix(size);
      return;
    }
  }
  refuse(!rest_.contains('(') ? "the program has no such module variable"
                              : "the program has no such module array");
}

void VariableAccess::take_subscripts() {
  const bytecode::Module& module = core_.program.module;
  std::vector<Dimension> shape;
  if (module.type(type_).kind == TypeKind::Array) {
    const ArrayHeader& array = *core_.heap.at<ArrayHeader>(place_);
    const std::span<const Dimension> dimensions = core_.values().dimensions(array);
    shape.assign(dimensions.begin(), dimensions.end());
    place_ = array.data;
    type_ = module.type(type_).element;
  }
  for (; module.type(type_).kind == TypeKind::Vector; type_ = module.type(type_).element) {
    shape.push_back({module.type(type_).lower, module.type(type_).count});
  }
  if (shape.empty()) {
    refuse("it is not an array, or is not dimensioned");
  }

  std::uint64_t element = 0;
  for (const auto& dimension : shape) {
    rest_ = trim(rest_.substr(1));
    std::int64_t subscript = 0;
    const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), subscript);
    rest_ = trim({end, rest_.end()});
    if (error != std::errc() || !rest_.starts_with(&dimension == &shape.back() ? ')' : ',')) {
      refuse(
          fmt::format("it takes {} whole subscript{}", shape.size(), shape.size() == 1 ? "" : "s"));
    }
    const std::uint64_t distance = static_cast<std::uint64_t>(subscript) - dimension.lower;
    if (distance >= dimension.count) {
      refuse(fmt::format("{} is outside the bounds {} TO {}", subscript, dimension.lower,
                         dimension.lower + static_cast<std::int64_t>(dimension.count) - 1));
    }
    element = element * dimension.count + distance;
  }
  rest_.remove_prefix(1);
  place_ += element * core_.program.layouts[type_].bytes;
}

void VariableAccess::take_field() {
  const std::vector<bytecode::Field>& fields = core_.program.module.type(type_).fields;
  const std::string_view step = rest_.substr(0, rest_.find_first_of(".( ", 1));
  for (std::size_t index = 0; index < fields.size() && step.starts_with('.'); ++index) {
    if (likeness(fields[index].name, without_suffix(step.substr(1))) != 0) {
      place_ += core_.program.layouts[type_].fields[index];
      type_ = fields[index].type;
      rest_.remove_prefix(step.size());
      return;
    }
  }
  refuse(fmt::format("there is no field '{}'", step));
}

Slot VariableAccess::get() const {
  return *core_.heap.at<Slot>(place_);
}

void VariableAccess::set(Slot value) {
  const Slot old = std::exchange(*core_.heap.at<Slot>(place_), value);
  if (type_ == TypeId::String) {
    release(core_.heap, String{old.bits});
  } else if (is_scalar(core_.program.module.globals[global_].type)) {
    core_.tiering->after_writing(global_);
  }
}

} // namespace ant::vm
