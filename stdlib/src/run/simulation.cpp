#include "run/simulation.hpp"

#include "base/hasher.hpp"
#include "bytecode/inspect.hpp"
#include "run/systems.hpp"
#include "stdlib/builtins.hpp"

#include <algorithm>
#include <bit>

namespace ant::stdlib {
namespace {

using bytecode::script_type;
using bytecode::TypeId;

PropertyType plainest(TypeId type) {
  if (type == TypeId::String) {
    return PropertyType::Text;
  }
  return type == TypeId::Target ? PropertyType::Target : PropertyType::Number;
}

auto builtins_with(std::span<const vm::Builtin* const> more) {
  auto all = std::make_shared<std::vector<const vm::Builtin*>>(all_builtins());
  all->append_range(more);
  return all;
}

} // namespace

Simulation::Simulation(stage::Assets* assets, const vm::Options& options, IoOptions io_options,
                       std::span<const vm::Builtin* const> more_builtins)
    : stage(assets), builtins_(builtins_with(more_builtins)), machine(*this, *builtins_, options),
      io(std::move(io_options)) {
  add_systems(stage);
}

Simulation::Simulation(const Simulation& other, IoOptions io_options)
    : stage(other.stage), sound(other.sound), builtins_(other.builtins_),
      machine(other.machine, *this), io(std::move(io_options)) {
  io.restore(*other.io.snapshot());
  scheduler.agenda = other.scheduler.agenda;
}

PropertyId Simulation::bind_property(const bytecode::Property& property) {
  stage::Registry& registry = stage.registry();
  const std::optional<PropertyId> found =
      property.declared ? registry.declare_own(property.name, plainest(property.type))
                        : registry.find_built_in(property.name);
  if (!found || script_type(registry.info(*found).type) != property.type) {
    fail(ErrorCode::FeatureUnavailable, "targets have no property '{}' of the type that is needed",
         property.name);
  }
  registry.expose(*found);
  return *found;
}

void Simulation::bind_properties_again() {
  for (const bytecode::Property& property : machine.module().properties) {
    Simulation::bind_property(property);
  }
}

PropertyId Simulation::checked(PropertyId property) const {
  if (index_of(property) >= stage.registry().property_count()) {
    fail(ErrorCode::Fatal, "there is no property number {}", index_of(property));
  }
  return property;
}

bool Simulation::uses_ticks() {
  const std::vector<bytecode::Import>& imports = machine.module().imports;
  while (!uses_ticks_ && imports_without_ticks_ < imports.size()) {
    const std::string& name = imports[imports_without_ticks_++].name;
    uses_ticks_ = name != "@END" && name != "SLEEP" &&
                  std::ranges::any_of(*builtins_, [&](const vm::Builtin* builtin) {
                    return builtin->declaration.effect >= bytecode::Effect::ChangesStage &&
                           builtin->declaration.name() == name;
                  });
  }
  return uses_ticks_;
}

vm::Slot Simulation::get_property(TargetId target, PropertyId property) {
  const stage::Value value = stage.get(target, property);
  if (const auto* text = std::get_if<stage::SharedText>(&value)) {
    return {vm::string_from_utf8(machine.heap(), text->view()).offset};
  }
  if (const auto* other = std::get_if<TargetId>(&value)) {
    return std::bit_cast<vm::Slot>(*other);
  }
  return {.number = std::get<double>(value)};
}

void Simulation::set_property(TargetId target, PropertyId property, vm::Slot value) {
  switch (script_type(stage.registry().info(property).type)) {
  case TypeId::String:
    stage.set(target, property, stage::SharedText(vm::Text(machine.heap(), value.bits).utf8()));
    break;
  case TypeId::Target: stage.set(target, property, std::bit_cast<TargetId>(value)); break;
  default: stage.set(target, property, value.number);
  }
}

void Simulation::hash_handle(Hasher& hasher, TypeId type, vm::Slot handle) const {
  if (type == TypeId::Target) {
    stage.registry().hash(hasher, std::bit_cast<TargetId>(handle));
  } else {
    stage.system<timeline::Timelines>().hash_handle(hasher, std::bit_cast<TimelineId>(handle));
  }
}

std::uint64_t Simulation::hash() const {
  Hasher hasher;
  stage.hash(hasher);
  machine.hash(hasher);
  return hasher.digest();
}

Io& Io::of(vm::Machine& machine) {
  return Simulation::of(machine).io;
}

} // namespace ant::stdlib
