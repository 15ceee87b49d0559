// The methods of buffers and of geometry streams.
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

const Type* wordType() { return ir::scalarType(Scalar::Uint); }

/// Adds to the buffer's counter. Counting up gives the value before, and counting down the value after.
const Expr* count(ir::Builder& build, const Expr* buffer, bool up) {
  const Expr* counter = build.make(Op::BufferCounter, ir::builtinType("RWByteAddressBuffer"), {buffer});
  const Expr* word = build.make(Op::BufferWord, wordType(), {counter, build.unsignedInteger(0)});
  const Expr* change = build.unsignedInteger(up ? 1 : UINT32_MAX);
  const Expr* before = build.intrinsic(ir::Intrinsic::AtomicAdd, {word, change});
  return up ? before : build.binary(Op::Add, before, change);
}

const Expr* checkGetDimensions(Context& context, const Expr* buffer, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const bool isStructured = buffer->type->name.find("Structured") != std::string_view::npos;
  call.requireCount(context, 1 + isStructured, 1 + isStructured);
  const Expr* words = build.make(Op::BufferLength, wordType(), {buffer});
  const std::uint32_t stride = buffer->type->element->components;
  const bool inBytes = buffer->type->object >= ObjectKind::ByteBuffer;
  ir::Sequence steps(build);
  storeResult(context, steps, call.arguments[0],
              build.binary(inBytes ? Op::Multiply : Op::Divide, words, build.unsignedInteger(inBytes ? 4 : stride)));
  if (isStructured) storeResult(context, steps, call.arguments[1], build.unsignedInteger(stride * 4));
  return steps.finish();
}

const Expr* checkByteMethod(Context& context, const Expr* buffer, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const bool stores = call.name.starts_with("Store");
  const ir::IntrinsicSignature* atomic = call.name.starts_with("Interlocked") ? ir::findIntrinsic(call.name) : nullptr;
  const std::string_view suffix = call.name.substr(std::min<std::size_t>(call.name.size(), stores ? 5 : 4));
  const bool moves =
      (stores || call.name.starts_with("Load")) && (suffix.empty() || suffix == "2" || suffix == "3" || suffix == "4");
  if ((!moves && atomic == nullptr) || ((stores || atomic != nullptr) && buffer->type->is(ObjectKind::ByteBuffer)))
    return nullptr;
  call.requireCount(context, 1 + stores, moves ? 1 + stores : 4);

  ir::Sequence steps(build);
  const Expr* first =
      steps.save(build.binary(Op::ShiftRight, call.argumentAs(context, 0, Scalar::Uint, 1), build.unsignedInteger(2)));
  const auto word = [&](unsigned i, const Type* type) {
    return build.make(Op::BufferWord, type,
                      {buffer, i == 0 ? first : build.binary(Op::Add, first, build.unsignedInteger(i))});
  };
  if (atomic != nullptr) {
    const bool isSigned = call.arguments.size() > 1 && call.arguments[1]->type == ir::scalarType(Scalar::Int);
    const Expr* place = word(0, isSigned ? call.arguments[1]->type : wordType());
    return steps.finish(checkAtomic(context, *atomic, place, {call.name, call.span, call.arguments.subspan(1)}));
  }
  const unsigned length = suffix.empty() ? 1 : suffix[0] - '0';
  std::vector<const Expr*> words;
  for (unsigned i = 0; i < length; ++i) words.push_back(word(i, wordType()));
  if (!stores) return steps.finish(build.construct(ir::vectorType(Scalar::Uint, length), words));
  const Expr* value = steps.save(call.argumentAs(context, 1, Scalar::Uint, length));
  for (unsigned i = 0; i < length; ++i) storeResult(context, steps, words[i], build.lanes(value, i));
  return steps.finish();
}

}  // namespace

std::vector<std::string_view> bufferMethods(const Type* buffer) {
  if (buffer->isStream()) return {"Append", "RestartStrip"};
  switch (buffer->object) {
    case ObjectKind::Buffer: return {"GetDimensions", "Load"};
    case ObjectKind::WritableBuffer: return {"GetDimensions", "Load", "IncrementCounter", "DecrementCounter"};
    case ObjectKind::AppendBuffer: return {"GetDimensions", "Append"};
    case ObjectKind::ConsumeBuffer: return {"GetDimensions", "Consume"};
    case ObjectKind::ByteBuffer: return {"GetDimensions", "Load", "Load2", "Load3", "Load4"};
    case ObjectKind::WritableByteBuffer:
      return {"GetDimensions", "Load", "Load2", "Load3", "Load4", "Store", "Store2", "Store3", "Store4"};
    default: return {};
  }
}

const Expr* checkBufferMethod(Context& context, const Expr* buffer, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const Type* type = buffer->type;
  if (type->object < ObjectKind::Buffer) return nullptr;
  if (call.name == "Append" && (type->isStream() || type->is(ObjectKind::AppendBuffer))) {
    call.requireCount(context, 1, 1);
    const Expr* value = convertImplicitly(context, call.arguments[0], type->element, call.span);
    if (type->isStream()) return build.intrinsic(ir::Intrinsic::StreamAppend, {value});
    ir::Sequence steps(build);
    value = steps.save(value);
    return steps.finish(build.assign(build.index(buffer, steps.save(count(build, buffer, true))), value));
  }
  if (type->isStream()) {
    if (call.name != "RestartStrip") return nullptr;
    call.requireCount(context, 0, 0);
    return build.intrinsic(ir::Intrinsic::EndPrimitive, {});
  }
  if (call.name == "GetDimensions") return checkGetDimensions(context, buffer, call);
  if (type->object >= ObjectKind::ByteBuffer) return checkByteMethod(context, buffer, call);
  if (call.name == "Load" && type->object <= ObjectKind::WritableBuffer) {
    call.requireCount(context, 1, 1);
    return build.index(buffer, call.argumentAs(context, 0, Scalar::Int, 1));
  }
  const bool consumes = call.name == "Consume" && type->is(ObjectKind::ConsumeBuffer);
  const bool counts =
      (call.name == "IncrementCounter" || call.name == "DecrementCounter") && type->is(ObjectKind::WritableBuffer);
  if (!consumes && !counts) return nullptr;
  call.requireCount(context, 0, 0);
  ir::Sequence steps(build);
  const Expr* position = steps.save(count(build, buffer, call.name == "IncrementCounter"));
  return steps.finish(consumes ? build.index(buffer, position) : position);
}

}  // namespace shaderlab::sema
