#include "ir.hpp"

#include <bit>

namespace ant::jit {

Ir::Ir(LLVMContextRef owner, LLVMModuleRef built)
    : context(owner), module(built), builder(LLVMCreateBuilderInContext(owner)),
      none(LLVMVoidTypeInContext(owner)), flag(LLVMInt1TypeInContext(owner)),
      byte(LLVMInt8TypeInContext(owner)), word(LLVMInt32TypeInContext(owner)),
      integer(LLVMInt64TypeInContext(owner)), number(LLVMDoubleTypeInContext(owner)),
      pointer(LLVMPointerTypeInContext(owner, 0)) {}

Ir::~Ir() {
  LLVMDisposeBuilder(builder);
}

LLVMAttributeRef Ir::attribute(const std::string& name, std::uint64_t value) const {
  return LLVMCreateEnumAttribute(context, LLVMGetEnumAttributeKindForName(name.data(), name.size()),
                                 value);
}

Value Ir::add_function(const std::string& name, Type result, std::span<Type> parameters) const {
  const Value function = LLVMAddFunction(
      module, name.c_str(),
      LLVMFunctionType(result, parameters.data(), static_cast<unsigned>(parameters.size()), 0));
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, attribute("nounwind"));
  return function;
}

void Ir::begin(Value function) {
  function_ = function;
  place(label());
}

Label Ir::label() const {
  return LLVMAppendBasicBlockInContext(context, function_, "");
}

Value Ir::cell(Type type, unsigned count) const {
  const Label current = here();
  const Label entry = LLVMGetEntryBasicBlock(function_);
  LLVMPositionBuilder(builder, entry, LLVMGetFirstInstruction(entry));
  const Value made = LLVMBuildAlloca(builder, count == 1 ? type : LLVMArrayType2(type, count), "");
  place(current);
  return made;
}

Value Ir::constant(Type type, std::uint64_t bits) const {
  return type == number ? real(std::bit_cast<double>(bits)) : LLVMConstInt(type, bits, 0);
}

Value Ir::address(const void* place) const {
  return LLVMConstIntToPtr(constant(reinterpret_cast<std::uintptr_t>(place)), pointer);
}

Type Ir::pair_of(Type first, Type second) const {
  Type parts[] = {first, second};
  return LLVMStructTypeInContext(context, parts, 2, 0);
}

Value Ir::offset(Value from, Value bytes) const {
  return LLVMBuildInBoundsGEP2(builder, byte, from, &bytes, 1, "");
}

LLVMMetadataRef Ir::node(std::initializer_list<LLVMMetadataRef> parts) const {
  return LLVMMDNodeInContext2(context, const_cast<LLVMMetadataRef*>(parts.begin()), parts.size());
}

LLVMMetadataRef Ir::text(const std::string& name) const {
  return LLVMMDStringInContext2(context, name.data(), name.size());
}

void Ir::attach(Value instruction, const std::string& name,
                std::initializer_list<LLVMMetadataRef> parts) const {
  LLVMSetMetadata(
      instruction,
      LLVMGetMDKindIDInContext(context, name.data(), static_cast<unsigned>(name.size())),
      LLVMMetadataAsValue(context, node(parts)));
}

Kind Ir::kind(const std::string& name, Kind parent) {
  return node({text(name), parent != nullptr ? parent : node({text("memory")}),
               LLVMValueAsMetadata(constant(0))});
}

void Ir::annotate(Value access, Kind kind) const {
  if (kind == nullptr) {
    attach(access, "invariant.load", {});
  } else {
    attach(access, "tbaa", {kind, kind, LLVMValueAsMetadata(constant(0))});
  }
}

Value Ir::load(Type type, Pointer from) const {
  const Value value = LLVMBuildLoad2(builder, type, from.address, "");
  annotate(value, from.kind);
  return value;
}

void Ir::store(Pointer to, Value value) const {
  annotate(LLVMBuildStore(builder, value, to.address), to.kind);
}

void Ir::publish(Pointer to, Value value) const {
  const Value stored = LLVMBuildStore(builder, value, to.address);
  annotate(stored, to.kind);
  LLVMSetVolatile(stored, 1);
}

Value Ir::poll(Type type, Pointer from) const {
  const Value value = load(type, from);
  LLVMSetVolatile(value, 1);
  return value;
}

Value Ir::call(Type result, Value callee, std::span<const Value> arguments, Touches touches) const {
  std::vector<Type> parameters;
  parameters.reserve(arguments.size());
  for (const Value argument : arguments) {
    parameters.push_back(LLVMTypeOf(argument));
  }
  const auto count = static_cast<unsigned>(arguments.size());
  const Value made = LLVMBuildCall2(builder, LLVMFunctionType(result, parameters.data(), count, 0),
                                    callee, const_cast<Value*>(arguments.data()), count, "");
  const auto mark = [&](LLVMAttributeRef each) {
    LLVMAddCallSiteAttribute(made, LLVMAttributeFunctionIndex, each);
  };
  mark(attribute("nounwind"));
  if (touches != Touches::Anything) {
    // Two bits, read and write, for each of: arguments' memory, inaccessible memory, the rest.
    constexpr std::uint64_t effects[] = {0b00'00'00, 0b01'01'01, 0b00'11'00};
    mark(attribute("memory", effects[static_cast<int>(touches)]));
    mark(attribute("willreturn"));
  }
  return made;
}

void Ir::inline_call(Value call) const {
  LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex, attribute("alwaysinline"));
}

Value Ir::intrinsic(const std::string& name, std::initializer_list<Type> overload,
                    std::initializer_list<Value> arguments) const {
  const Value function =
      LLVMGetIntrinsicDeclaration(module, LLVMLookupIntrinsicID(name.data(), name.size()),
                                  const_cast<Type*>(overload.begin()), overload.size());
  return LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function,
                        const_cast<Value*>(arguments.begin()),
                        static_cast<unsigned>(arguments.size()), "");
}

void Ir::branch(Value condition, Label yes, Label no, Odds odds) const {
  const Value made = LLVMBuildCondBr(builder, condition, yes, no);
  if (odds != Odds::Even) {
    const auto weight = [&](bool often) {
      return LLVMValueAsMetadata(constant(word, often ? 4000 : 1));
    };
    attach(made, "prof",
           {text("branch_weights"), weight(odds == Odds::Likely), weight(odds == Odds::Unlikely)});
  }
}

void Ir::require(Value condition, Label otherwise) const {
  const Label next = label();
  branch(condition, next, otherwise, Odds::Likely);
  place(next);
}

} // namespace ant::jit
