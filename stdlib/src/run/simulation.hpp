// The part of a run that its builtins see: the stage, the scripts, and the way from one to the
// other.
#pragma once

#include "run/scheduler.hpp"
#include "run/workshop.hpp"
#include "stdlib/io.hpp"

namespace ant::audio {
class Output;
}

namespace ant::stdlib {

class Simulation : public vm::Environment {
public:
  Simulation(stage::Assets* assets, const vm::Options& options, IoOptions io_options,
             std::span<const vm::Builtin* const> more_builtins);
  Simulation(const Simulation& other, IoOptions io_options);

  static Simulation& of(vm::Machine& machine) {
    return static_cast<Simulation&>(machine.environment());
  }

  template <typename System> System& system() { return stage.system<System>(); }

  PropertyId bind_property(const bytecode::Property& property) override;
  const ColumnView& columns() override { return stage.registry().view(); }
  vm::Slot get_property(TargetId target, PropertyId property) override;
  void set_property(TargetId target, PropertyId property, vm::Slot value) override;
  void hash_handle(Hasher& hasher, bytecode::TypeId type, vm::Slot handle) const override;

  /// Covers the stage and the module's variables.
  [[nodiscard]] std::uint64_t hash() const;
  /// A script's number for a property, which damaged bytecode can get wrong.
  [[nodiscard]] PropertyId checked(PropertyId property) const;

  /// Whether the code has anything that waits for a tick or changes the stage, reached or not.
  bool uses_ticks();

  /// These end the running script, and take effect once it has gone.
  virtual void end(int status) = 0;
  virtual void request_rewind(std::int64_t ticks) = 0;

  stage::Stage stage;
  audio::Output* sound = nullptr;

private:
  /// Shared with copies, whose machines use the same list.
  std::shared_ptr<const std::vector<const vm::Builtin*>> builtins_;
  std::size_t imports_without_ticks_ = 0; ///< How many of the first have been found so.
  bool uses_ticks_ = false;

public:
  vm::Machine machine;
  Io io;
  Scheduler scheduler{stage, machine};
  Workshop workshop;

protected:
  /// Code stays loaded when the stage goes back to an earlier state, and needs its properties.
  void bind_properties_again();
};

} // namespace ant::stdlib
