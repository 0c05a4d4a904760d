// A thin layer over LLVM's C interface, whose headers compile in a fraction of the C++ ones' time.
#pragma once

#include <llvm-c/Core.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace ant::jit {

using Value = LLVMValueRef;
using Type = LLVMTypeRef;
using Label = LLVMBasicBlockRef;
/// Names a kind of memory. Two accesses can overlap only if one's kind includes the other's.
using Kind = LLVMMetadataRef;

struct Pointer {
  Value address = nullptr;
  Kind kind = nullptr; ///< Null if the memory does not change while native code runs.
};

enum class Odds : std::uint8_t { Even, Likely, Unlikely };

/// What a called function does to the memory that native code uses.
enum class Touches : std::uint8_t { Nothing, Reads, Hidden, Anything };

/// Builds one module.
class Ir {
public:
  Ir(LLVMContextRef context, LLVMModuleRef module);
  ~Ir();
  Ir(const Ir&) = delete;
  Ir& operator=(const Ir&) = delete;

  LLVMContextRef context;
  LLVMModuleRef module;
  LLVMBuilderRef builder;
  Type none, flag, byte, word, integer, number, pointer;

  Value add_function(const std::string& name, Type result, std::span<Type> parameters) const;
  /// Starts the body of a function.
  void begin(Value function);
  [[nodiscard]] Label label() const;
  void place(Label label) const { LLVMPositionBuilderAtEnd(builder, label); }
  [[nodiscard]] Label here() const { return LLVMGetInsertBlock(builder); }
  /// Room on the native stack; LLVM turns it into registers if its address goes nowhere.
  [[nodiscard]] Value cell(Type type, unsigned count = 1) const;

  [[nodiscard]] Value constant(std::uint64_t bits) const { return constant(integer, bits); }
  [[nodiscard]] Value constant(Type type, std::uint64_t bits) const;
  [[nodiscard]] Value real(double value) const { return LLVMConstReal(number, value); }
  [[nodiscard]] Value address(const void* place) const;

  Value binary(LLVMOpcode op, Value a, Value b) const {
    return LLVMBuildBinOp(builder, op, a, b, "");
  }
  Value add(Value a, Value b) const { return binary(LLVMAdd, a, b); }
  Value subtract(Value a, Value b) const { return binary(LLVMSub, a, b); }
  /// For arithmetic that is known not to wrap.
  Value exact_add(Value a, Value b) const { return LLVMBuildNSWAdd(builder, a, b, ""); }
  Value exact_times(Value a, Value b) const { return LLVMBuildNSWMul(builder, a, b, ""); }
  Value test(LLVMIntPredicate how, Value a, Value b) const {
    return LLVMBuildICmp(builder, how, a, b, "");
  }
  Value test(LLVMIntPredicate how, Value a, std::integral auto b) const {
    return test(how, a, constant(LLVMTypeOf(a), b));
  }
  Value test(LLVMRealPredicate how, Value a, Value b) const {
    return LLVMBuildFCmp(builder, how, a, b, "");
  }
  Value both(Value a, Value b) const { return binary(LLVMAnd, a, b); }
  Value choose(Value condition, Value yes, Value no) const {
    return LLVMBuildSelect(builder, condition, yes, no, "");
  }
  Value cast(LLVMOpcode op, Value value, Type to) const {
    return LLVMBuildCast(builder, op, value, to, "");
  }
  Value widen(Value value) const { return cast(LLVMZExt, value, integer); }
  Value part(Value pair, unsigned index) const {
    return LLVMBuildExtractValue(builder, pair, index, "");
  }
  [[nodiscard]] Type pair_of(Type first, Type second) const;

  Value offset(Value from, Value bytes) const;
  Value offset(Value from, std::integral auto bytes) const { return offset(from, constant(bytes)); }
  Value load(Type type, Pointer from) const;
  void store(Pointer to, Value value) const;
  /// A store that is never dropped or moved out of a loop.
  void publish(Pointer to, Value value) const;
  /// A load that is made every time, for what another thread sets.
  Value poll(Type type, Pointer from) const;
  Value get(Value cell) const {
    return LLVMBuildLoad2(builder, LLVMGetAllocatedType(cell), cell, "");
  }
  void set(Value cell, Value value) const { LLVMBuildStore(builder, value, cell); }
  /// A kind within `parent`, or within all memory.
  Kind kind(const std::string& name, Kind parent = nullptr);

  Value call(Type result, Value callee, std::span<const Value> arguments,
             Touches touches = Touches::Anything) const;
  template <typename Result, typename... Parameters>
  Value call(Type result, Result (*function)(Parameters...), std::initializer_list<Value> arguments,
             Touches touches = Touches::Anything) const {
    return call(result, address(reinterpret_cast<const void*>(function)), arguments, touches);
  }
  void inline_call(Value call) const;
  Value intrinsic(const std::string& name, std::initializer_list<Type> overload,
                  std::initializer_list<Value> arguments) const;

  void jump(Label to) const { LLVMBuildBr(builder, to); }
  void branch(Value condition, Label yes, Label no, Odds odds = Odds::Even) const;
  /// Goes on in a new block if the condition holds.
  void require(Value condition, Label otherwise) const;

  template <typename Then> void when(Value condition, Odds odds, Then then) const {
    const Label yes = label();
    const Label after = label();
    branch(condition, yes, after, odds);
    place(yes);
    then();
    jump(after);
    place(after);
  }

  /// The value that one or the other makes.
  template <typename Then, typename Else>
  Value either(Value condition, Odds odds, Then then, Else otherwise) const {
    if (LLVMIsAConstantInt(condition) != nullptr) {
      return LLVMConstIntGetZExtValue(condition) != 0 ? then() : otherwise();
    }
    Label from[] = {label(), label()};
    const Label after = label();
    Value values[2];
    branch(condition, from[0], from[1], odds);
    for (int side = 0; side < 2; ++side) {
      place(from[side]);
      values[side] = side == 0 ? then() : otherwise();
      from[side] = here();
      jump(after);
    }
    place(after);
    const Value joined = LLVMBuildPhi(builder, LLVMTypeOf(values[0]), "");
    LLVMAddIncoming(joined, values, from, 2);
    return joined;
  }

private:
  void annotate(Value access, Kind kind) const;
  void attach(Value instruction, const std::string& name,
              std::initializer_list<LLVMMetadataRef> parts) const;
  [[nodiscard]] LLVMMetadataRef node(std::initializer_list<LLVMMetadataRef> parts) const;
  [[nodiscard]] LLVMMetadataRef text(const std::string& name) const;
  [[nodiscard]] LLVMAttributeRef attribute(const std::string& name, std::uint64_t value = 0) const;

  Value function_ = nullptr;
};

} // namespace ant::jit
