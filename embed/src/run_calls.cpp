// The C interface to an instance's life: setting up, loading, stepping, variables and snapshots.
#include "bytecode/file.hpp"
#include "instance.hpp"
#include "stage/stage.hpp"
#include "values.hpp"
#include "vm/variables.hpp"

using namespace ant;
using embed::checked_text;

const char* antbasic_version() {
  return ANT_VERSION;
}

AntBasic* antbasic_new(const AntBasicConfig* config) {
  try {
    return new AntBasic(config != nullptr ? *config : AntBasicConfig{});
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void antbasic_free(AntBasic* basic) {
  delete basic;
}

const AntBasicError* antbasic_error(const AntBasic* basic) {
  return &basic->error();
}

bool antbasic_allow_folder(AntBasic* basic, const char* folder) {
  return basic->attempt([&] { basic->sandbox.allow(folder != nullptr ? folder : ""); });
}

bool antbasic_add_builtin(AntBasic* basic, const char* signature, AntBasicBuiltin* builtin,
                          void* data) {
  return basic->attempt([&] {
    basic->require_unloaded();
    basic->builtins.add(checked_text(signature, "the signature"), builtin, data);
  });
}

void antbasic_return(AntBasic* basic, AntBasicValue result) {
  if (!basic->attempt([&] { basic->builtins.set_result(result); })) {
    antbasic_raise(basic, 0, basic->error().message);
  }
}

void antbasic_return_number(AntBasic* basic, double result) {
  basic->builtins.set_result(result);
}

void antbasic_raise(AntBasic* basic, int code, const char* message) {
  const auto known = static_cast<ErrorCode>(code >= 1 && code <= UINT8_MAX ? code : 0);
  if (!basic->attempt([&] { basic->builtins.raise(known, message); })) {
    basic->interrupt();
  }
}

bool antbasic_load(AntBasic* basic, const char* name, const void* bytes, size_t size) {
  return basic->attempt([&] {
    if (bytes == nullptr && size != 0) {
      fail(ErrorCode::Fatal, "the program is NULL");
    }
    basic->load(std::string(checked_text(name, "the program's name")),
                {static_cast<const char*>(bytes), size});
  });
}

const void* antbasic_bytecode(AntBasic* basic, size_t* size) {
  return basic->guarded<const void*>(nullptr, [&] {
    basic->bytecode = bytecode::write_module(basic->run().module());
    *size = basic->bytecode.size();
    return basic->bytecode.data();
  });
}

AntBasicStatus antbasic_step(AntBasic* basic) {
  return basic->guarded(ANTBASIC_FAILED, [&] { return basic->step(); });
}

void antbasic_interrupt(AntBasic* basic) {
  basic->interrupt();
}

bool antbasic_finish(AntBasic* basic) {
  return basic->attempt([&] { basic->finish(); });
}

AntBasicState antbasic_state(const AntBasic* basic) {
  const stdlib::Run* run = basic->loaded();
  if (run == nullptr) {
    return {};
  }
  const stage::Settings& settings = run->stage().settings();
  return {run->tick(), settings.width, settings.height, settings.rate, basic->progress.exit_code};
}

uint64_t antbasic_hash(AntBasic* basic) {
  return basic->guarded<uint64_t>(0, [&] { return basic->resting_run().hash(); });
}

bool antbasic_get_variable(AntBasic* basic, const char* name, AntBasicValue* value) {
  return basic->attempt([&] {
    vm::Machine& machine = basic->resting_run().machine();
    const vm::VariableAccess variable(machine, checked_text(name, "the variable's name"));
    *value = embed::to_host(variable.type(), variable.get(), machine.heap(), basic->variable_text);
  });
}

bool antbasic_set_variable(AntBasic* basic, const char* name, AntBasicValue value) {
  return basic->attempt([&] {
    vm::Machine& machine = basic->resting_run().machine();
    vm::VariableAccess variable(machine, checked_text(name, "the variable's name"));
    variable.set(embed::to_slot(value, variable.type(), machine.heap()));
  });
}

AntBasicSnapshot* antbasic_snapshot(AntBasic* basic) {
  return basic->guarded<AntBasicSnapshot*>(nullptr, [&] { return basic->snapshot().release(); });
}

bool antbasic_restore(AntBasic* basic, const AntBasicSnapshot* snapshot) {
  return basic->attempt([&] {
    if (snapshot == nullptr) {
      fail(ErrorCode::Fatal, "the snapshot is NULL");
    }
    basic->restore(*snapshot);
  });
}

void antbasic_free_snapshot(AntBasicSnapshot* snapshot) {
  delete snapshot;
}
