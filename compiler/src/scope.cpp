#include "scope.hpp"

namespace ant::compiler {
namespace {

std::uint64_t key_of(Symbol symbol, Suffix suffix, Shape shape) {
  return std::uint64_t{symbol->id} << 16U | static_cast<std::uint64_t>(suffix) << 8U |
         static_cast<std::uint64_t>(shape);
}

bool is_whole(Suffix suffix) {
  return suffix == Suffix::Integer || suffix == Suffix::Long;
}

bool answers_to(const Variable& variable, Suffix written) {
  if (written == Suffix::None || written == variable.alias) {
    return true;
  }
  if (variable.alias == Suffix::None || variable.alias == Suffix::String ||
      written == Suffix::String) {
    return false;
  }
  const bool any_number =
      variable.role == Variable::Role::Constant && variable.name.suffix == Suffix::None;
  return any_number || is_whole(written) == is_whole(variable.alias);
}

} // namespace

void DefaultTypes::apply(const parser::DefTypeStmt& stmt) {
  for (unsigned letter = 0; letter < std::size(by_letter_); ++letter) {
    if ((stmt.letters >> letter & 1U) != 0) {
      by_letter_[letter] = stmt.type;
    }
  }
}

Suffix DefaultTypes::of(Symbol symbol) const {
  // A name that ends in a dot leaves an empty symbol behind.
  const auto letter = static_cast<std::size_t>((symbol->key.empty() ? 0 : symbol->key[0]) - 'A');
  const Suffix suffix = letter < std::size(by_letter_) ? by_letter_[letter] : Suffix::None;
  return suffix == Suffix::None ? Suffix::Single : suffix;
}

void Scope::note_original(std::uint64_t key) {
  if (originals_ && !originals_->contains(key)) {
    const auto found = own_.find(key);
    originals_->emplace(key, found != own_.end() ? std::optional(found->second) : std::nullopt);
  }
}

Variable* Scope::find_exactly(Symbol symbol, Suffix suffix, Shape shape) {
  const std::uint64_t key = key_of(symbol, suffix, shape);
  if (const auto found = own_.find(key); found != own_.end()) {
    note_original(key);
    return &found->second;
  }
  const auto found = shared_.find(key);
  return found != shared_.end() ? found->second : nullptr;
}

Variable* Scope::find(const Name& name, Shape shape, const DefaultTypes& types) {
  Variable* declared = find_exactly(name.symbol, Suffix::None, shape);
  if (declared != nullptr && name.suffix == Suffix::None) {
    return declared;
  }
  const Suffix suffix = name.suffix != Suffix::None ? name.suffix : types.of(name.symbol);
  if (Variable* exact = find_exactly(name.symbol, suffix, shape)) {
    return exact;
  }
  return declared != nullptr && answers_to(*declared, name.suffix) ? declared : nullptr;
}

Variable& Scope::add(const Variable& variable) {
  const std::uint64_t key = key_of(variable.name.symbol, variable.suffix, variable.shape);
  note_original(key);
  return own_[key] = variable;
}

void Scope::remove(const Variable& variable) {
  const std::uint64_t key = key_of(variable.name.symbol, variable.suffix, variable.shape);
  note_original(key);
  own_.erase(key);
}

void Scope::share(Variable& variable) {
  shared_[key_of(variable.name.symbol, variable.suffix, variable.shape)] = &variable;
}

void Scope::accept_trial() {
  for (const auto& [key, original] : originals_.value()) {
    if (const auto found = own_.find(key); found != own_.end() && !found->second.home) {
      own_.erase(found);
    }
  }
  originals_.reset();
}

void Scope::undo_trial() {
  for (const auto& [key, original] : originals_.value()) {
    if (original) {
      own_[key] = *original;
    } else {
      own_.erase(key);
    }
  }
  originals_.reset();
}

std::vector<Variable*> Scope::variables() {
  std::vector<Variable*> all;
  all.reserve(own_.size() + shared_.size());
  for (auto& [key, variable] : own_) {
    all.push_back(&variable);
  }
  for (const auto& [key, variable] : shared_) {
    all.push_back(variable);
  }
  return all;
}

} // namespace ant::compiler
