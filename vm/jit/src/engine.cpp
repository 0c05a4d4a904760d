// The plug-in: optimises translated units and links them into the process with ORC.
#include "translator.hpp"

#include "base/plugin.hpp"

#include <llvm-c/LLJIT.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <memory>

namespace ant::jit {
namespace {

/// Short, because compile time counts as much as run time: the translator has already chosen
/// registers and hoisted bounds.
constexpr const char* pipeline =
    "always-inline,function(mem2reg,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,"
    "correlated-propagation,"
    "jump-threading,simplifycfg,loop-mssa(licm),early-cse<memssa>,adce,simplifycfg)";

bool succeeded(LLVMErrorRef error) {
  if (error != nullptr) {
    LLVMConsumeError(error);
  }
  return error == nullptr;
}

template <typename T> using Owned = std::unique_ptr<T, void (*)(T*)>;

/// The plug-in has a copy of LLVM to itself, so a host's own is not affected.
bool set_up_llvm() {
#ifdef __x86_64__
  // Converting an integer also waits for some other register, which LLVM takes to be idle if only a
  // called function has written it. So have it cleared always.
  const char* const options[] = {"antbasic", "-undef-reg-clearance=1000000000"};
  LLVMParseCommandLineOptions(std::size(options), options, "");
#endif
  return LLVMInitializeNativeTarget() == 0 && LLVMInitializeNativeAsmPrinter() == 0;
}

LLVMTargetMachineRef make_host_machine() {
  const Owned<char> triple(LLVMGetDefaultTargetTriple(), LLVMDisposeMessage);
  const Owned<char> cpu(LLVMGetHostCPUName(), LLVMDisposeMessage);
  const Owned<char> features(LLVMGetHostCPUFeatures(), LLVMDisposeMessage);
  LLVMTargetRef target = nullptr;
  if (LLVMGetTargetFromTriple(triple.get(), &target, nullptr) != 0) {
    return nullptr;
  }
  return LLVMCreateTargetMachine(target, triple.get(), cpu.get(), features.get(),
                                 LLVMCodeGenLevelLess, LLVMRelocPIC, LLVMCodeModelSmall);
}

class Engine final : public vm::Jit {
public:
  Engine(LLVMTargetMachineRef machine, LLVMOrcLLJITRef orc) : machine_(machine), orc_(orc) {}
  ~Engine() override {
    succeeded(LLVMOrcDisposeLLJIT(orc_));
    LLVMDisposeTargetMachine(machine_);
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  std::vector<vm::CompiledUnit> compile(const vm::Program& program, const vm::Helpers& helpers,
                                        const vm::Request& request) override {
    const Owned<LLVMOpaqueContext> context(LLVMContextCreate(), LLVMContextDispose);
    LLVMContextSetDiscardValueNames(context.get(), 1);
    const Owned<LLVMOpaqueModule> module(LLVMModuleCreateWithNameInContext("", context.get()),
                                         LLVMDisposeModule);
    LLVMSetTarget(module.get(), LLVMOrcLLJITGetTripleString(orc_));
    LLVMSetDataLayout(module.get(), LLVMOrcLLJITGetDataLayoutStr(orc_));
    const std::size_t first = named_;
    named_ += request.units.size();
    build(context.get(), module.get(), program, helpers, request, first);
    const Owned<LLVMOpaquePassBuilderOptions> options(LLVMCreatePassBuilderOptions(),
                                                      LLVMDisposePassBuilderOptions);
    LLVMMemoryBufferRef object = nullptr;
    char* fault = nullptr;
    if (!succeeded(LLVMRunPasses(module.get(), pipeline, machine_, options.get()))) {
      return {};
    }
    if (LLVMTargetMachineEmitToMemoryBuffer(machine_, module.get(), LLVMObjectFile, &fault,
                                            &object) != 0 ||
        !succeeded(LLVMOrcLLJITAddObjectFile(orc_, LLVMOrcLLJITGetMainJITDylib(orc_), object))) {
      LLVMDisposeMessage(fault);
      return {};
    }

    std::vector<vm::CompiledUnit> compiled;
    for (const vm::Unit& unit : request.units) {
      const std::size_t number = first + compiled.size();
      void* const entry = look_up(entry_name(number));
      if (entry == nullptr) {
        return {};
      }
      compiled.push_back({reinterpret_cast<vm::NativeEntry>(entry),
                          unit.entry ? nullptr : look_up(function_name(number))});
    }
    return compiled;
  }

private:
  static std::string entry_name(std::size_t unit) { return "entry" + std::to_string(unit); }
  static std::string function_name(std::size_t unit) { return "function" + std::to_string(unit); }

  static void build(LLVMContextRef context, LLVMModuleRef module, const vm::Program& program,
                    const vm::Helpers& helpers, const vm::Request& request, std::size_t first) {
    Ir ir(context, module);
    Functions functions;
    for (std::size_t at = 0; at < request.units.size(); ++at) {
      if (const vm::Unit& unit = request.units[at]; !unit.entry) {
        functions[unit.function] =
            declare_function(ir, program, unit.function, function_name(first + at));
      }
    }
    for (std::size_t at = 0; at < request.units.size(); ++at) {
      translate(ir, Plan(program, request, request.units[at]), helpers, functions,
                entry_name(first + at));
    }
  }

  void* look_up(const std::string& name) {
    LLVMOrcExecutorAddress address = 0;
    if (!succeeded(LLVMOrcLLJITLookup(orc_, &address, name.c_str()))) {
      return nullptr;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ORC gives addresses as numbers.
    return reinterpret_cast<void*>(address);
  }

  LLVMTargetMachineRef machine_;
  LLVMOrcLLJITRef orc_;
  std::size_t named_ = 0;
};

} // namespace
} // namespace ant::jit

ANT_PLUGIN_ENTRY ant::vm::Jit* antbasic_plugin() {
  using namespace ant::jit;
  static const bool supported = set_up_llvm();
  Owned<LLVMOpaqueTargetMachine> machine(supported ? make_host_machine() : nullptr,
                                         LLVMDisposeTargetMachine);
  LLVMOrcLLJITRef orc = nullptr;
  if (!machine || !succeeded(LLVMOrcCreateLLJIT(&orc, nullptr))) {
    return nullptr;
  }
  return new Engine(machine.release(), orc);
}
