// Both families of texture functions, `tex2D` and `Texture2D.Sample`, as `Op::Texture`.
#include "compiler/ir/reshape.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

using ir::Role;
using ir::TextureAction;

struct Geometry {
  TextureShape shape = TextureShape::Flat;
  bool oneDimensional = false;

  explicit Geometry(const Type* type) : shape(type->shape), oneDimensional(type->oneDimensional) {}
  unsigned axes() const { return ir::axisCount(shape) - oneDimensional; }
  unsigned coordinates() const { return ir::coordinateCount(shape) - oneDimensional; }
  bool isCube() const { return shape == TextureShape::Cube || shape == TextureShape::CubeArray; }
  bool isMultisampled() const { return shape >= TextureShape::Multisampled; }
};

/// A one-dimensional texture is a flat one that is one texel high: this gives a value its second axis.
const Expr* flattened(ir::Builder& build, Geometry geometry, const Expr* value, double y) {
  if (!geometry.oneDimensional) return value;
  const Expr* second = build.constant(value->type->scalar, y);
  if (value->type->components == 1) return build.join({value, second});
  ir::Sequence steps(build);
  value = steps.bind(value);
  return steps.finish(build.join({build.lanes(value, 0), second, build.lanes(value, 1)}));
}

const Expr* operandFor(Context& context, const BuiltinCall& call, std::size_t index, Geometry geometry, Role role) {
  switch (role) {
    case Role::Coordinate:
      return flattened(context.build, geometry, call.argumentAs(context, index, Scalar::Float, geometry.coordinates()),
                       0.5);
    case Role::Ddx:
    case Role::Ddy:
      return flattened(context.build, geometry, call.argumentAs(context, index, Scalar::Float, geometry.axes()), 0);
    case Role::Offset:
      return flattened(context.build, geometry, call.argumentAs(context, index, Scalar::Int, geometry.axes()), 0);
    default: return call.argumentAs(context, index, Scalar::Float, 1);
  }
}

const Type* texelType(const Type* texture) {
  return ir::vectorType(std::max(texture->element->scalar, Scalar::Int), 4);
}

struct LegacyFunction {
  const Type* sampler = nullptr;
  std::string_view suffix;
};

LegacyFunction parseLegacyName(std::string_view name) {
  if (!name.starts_with("tex")) return {};
  for (const std::string_view shape : {"1D", "2D", "3D", "CUBE"}) {
    if (!name.substr(3).starts_with(shape)) continue;
    const std::string_view suffix = name.substr(3 + shape.size());
    if (suffix.empty() || suffix == "bias" || suffix == "grad" || suffix == "lod" || suffix == "proj") {
      return {ir::builtinType("sampler" + std::string(shape)), suffix};
    }
  }
  return {};
}

/// A method that takes a sampler and a coordinate, then `extra`, then perhaps an offset.
struct SamplingMethod {
  std::string_view name;
  TextureAction action;
  std::uint8_t channel;
  std::uint8_t extraCount;
  std::array<Role, 2> extra;
};

constexpr SamplingMethod kSamplingMethods[] = {
    {"Sample", TextureAction::Sample, 0, 0, {}},
    {"SampleBias", TextureAction::Sample, 0, 1, {Role::Bias}},
    {"SampleLevel", TextureAction::Sample, 0, 1, {Role::Level}},
    {"SampleGrad", TextureAction::Sample, 0, 2, {Role::Ddx, Role::Ddy}},
    {"SampleCmp", TextureAction::Sample, 0, 1, {Role::Compare}},
    {"SampleCmpLevelZero", TextureAction::Sample, 0, 1, {Role::Compare}},
    {"Gather", TextureAction::Gather, 0, 0, {}},
    {"GatherRed", TextureAction::Gather, 0, 0, {}},
    {"GatherGreen", TextureAction::Gather, 1, 0, {}},
    {"GatherBlue", TextureAction::Gather, 2, 0, {}},
    {"GatherAlpha", TextureAction::Gather, 3, 0, {}},
    {"GatherCmp", TextureAction::Gather, 0, 1, {Role::Compare}},
    {"GatherCmpRed", TextureAction::Gather, 0, 1, {Role::Compare}},
    {"CalculateLevelOfDetail", TextureAction::Lod, 0, 0, {}},
    {"CalculateLevelOfDetailUnclamped", TextureAction::Lod, 1, 0, {}},
};

/// With four offsets, each component comes from a gather of its own.
const Expr* gatherFour(Context& context, const BuiltinCall& call, ir::TextureCall kind, const Type* type,
                       ir::TextureOperands operands) {
  ir::Builder& build = context.build;
  ir::Sequence steps(build);
  operands[Role::Coordinate] = steps.bind(operands[Role::Coordinate]);
  if (operands[Role::Compare] != nullptr) operands[Role::Compare] = steps.bind(operands[Role::Compare]);
  std::vector<const Expr*> texels;
  for (unsigned i = 0; i < 4; ++i) {
    operands[Role::Offset] = call.argumentAs(context, call.arguments.size() - 4 + i, Scalar::Int, 2);
    texels.push_back(build.lanes(build.texture(kind, type, operands), i));
  }
  return steps.finish(build.construct(type, texels));
}

const Expr* checkSampling(Context& context, const Expr* texture, const SamplingMethod& method,
                          const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const Geometry geometry(texture->type);
  const bool gathers = method.action == TextureAction::Gather;
  const bool compares = method.extra[0] == Role::Compare;
  const bool isFlat = geometry.shape != TextureShape::Volume;
  if (texture->type->is(ObjectKind::WritableTexture) || geometry.isMultisampled() || ((gathers || compares) && !isFlat))
    return nullptr;

  const std::size_t required = 2 + method.extraCount;
  const bool takesOffset = !geometry.isCube() && method.action != TextureAction::Lod;
  const bool fourOffsets = gathers && takesOffset && call.arguments.size() == required + 4;
  if (!fourOffsets) call.requireCount(context, required, required + takesOffset);
  const Type* sampler = call.arguments[0]->type;
  const bool samplerFits =
      compares ? sampler->is(ObjectKind::ComparisonSampler)
               : sampler->is(ObjectKind::Sampler) || sampler->is(ObjectKind::CombinedSampler) ||
                     (method.action == TextureAction::Lod && sampler->is(ObjectKind::ComparisonSampler));
  if (!samplerFits) {
    context.fail(DiagnosticKind::NoOverload, call.span, "`{}` needs a `{}`, not `{}`", call.name,
                 compares ? "SamplerComparisonState" : "SamplerState", nameOf(sampler));
  }
  if (!isFloating(texture->type->element->scalar) && (!gathers || compares)) {
    context.fail(DiagnosticKind::Type, call.span, "`{}` cannot be filtered; use `Load`", nameOf(texture->type));
  }

  ir::TextureOperands operands;
  operands[Role::Texture] = texture;
  operands[Role::Sampler] = call.arguments[0];
  if (method.action == TextureAction::Lod) {
    operands[Role::Coordinate] =
        flattened(build, geometry, call.argumentAs(context, 1, Scalar::Float, geometry.axes()), 0.5);
    return build.lanes(build.texture({method.action, geometry.shape}, ir::vectorType(Scalar::Float, 2), operands),
                       method.channel);
  }
  operands[Role::Coordinate] = operandFor(context, call, 1, geometry, Role::Coordinate);
  for (std::size_t i = 0; i < method.extraCount; ++i)
    operands[method.extra[i]] = operandFor(context, call, 2 + i, geometry, method.extra[i]);
  if (method.name.ends_with("LevelZero")) operands[Role::Level] = build.real(0);
  if (call.arguments.size() > required)
    operands[Role::Offset] = operandFor(context, call, required, geometry, Role::Offset);

  const ir::TextureCall kind{method.action, geometry.shape, method.channel};
  if (fourOffsets) return gatherFour(context, call, kind, texelType(texture->type), operands);
  if (gathers) return build.texture(kind, texelType(texture->type), operands);
  if (compares) return build.texture(kind, ir::scalarType(Scalar::Float), operands);
  return reshape(build, build.texture(kind, texelType(texture->type), operands), texture->type->element);
}

const Expr* checkLoad(Context& context, const Expr* texture, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const Geometry geometry(texture->type);
  const unsigned count = geometry.coordinates();
  if (texture->type->is(ObjectKind::WritableTexture)) {
    call.requireCount(context, 1, 1);
    return checkTexelIndex(context, texture, call.arguments[0], nullptr);
  }
  const std::size_t required = 1 + geometry.isMultisampled();
  call.requireCount(context, required, required + 1);
  ir::Sequence steps(build);
  const Expr* location = steps.bind(call.argumentAs(context, 0, Scalar::Int, count + !geometry.isMultisampled()));
  const Expr* level =
      geometry.isMultisampled() ? call.argumentAs(context, 1, Scalar::Int, 1) : build.lanes(location, count);
  const Expr* position = build.lanes(location, 0, count);
  if (call.arguments.size() > required) {
    const Expr* offset = call.argumentAs(context, required, Scalar::Int, geometry.axes());
    position = build.binary(Op::Add, position, resize(build, offset, count));
  }
  return steps.finish(checkTexelIndex(context, texture, position, level));
}

const Expr* checkGetDimensions(Context& context, const Expr* texture, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const Geometry geometry(texture->type);
  const unsigned count = geometry.coordinates() - geometry.isCube();
  const bool hasLevels = texture->type->is(ObjectKind::Texture) && !geometry.isMultisampled();
  const bool withLevel = hasLevels && call.arguments.size() == count + 2;
  if (!withLevel) call.requireCount(context, count + geometry.isMultisampled(), count + geometry.isMultisampled());

  ir::Sequence steps(build);
  ir::TextureOperands operands;
  operands[Role::Texture] = texture;
  const auto query = [&](TextureAction action, unsigned length) {
    return build.texture({action, geometry.shape}, ir::vectorType(Scalar::Int, length), operands);
  };
  const Expr* last = withLevel                   ? query(TextureAction::Levels, 1)
                     : geometry.isMultisampled() ? query(TextureAction::Samples, 1)
                                                 : nullptr;
  if (hasLevels) operands[Role::Level] = withLevel ? call.argumentAs(context, 0, Scalar::Int, 1) : build.integer(0);
  const Expr* size = steps.save(query(TextureAction::Size, count + geometry.oneDimensional));
  for (unsigned i = 0; i < count; ++i) {
    storeResult(context, steps, call.arguments[withLevel + i],
                build.lanes(size, i + (i > 0 && geometry.oneDimensional)));
  }
  if (last != nullptr) storeResult(context, steps, call.arguments.back(), last);
  return steps.finish();
}

}  // namespace

bool isLegacyTextureFunction(std::string_view name) { return parseLegacyName(name).sampler != nullptr; }

const Expr* checkLegacyTextureCall(Context& context, const BuiltinCall& call) {
  ir::Builder& build = context.build;
  const auto [sampler, suffix] = parseLegacyName(call.name);
  const Geometry geometry(sampler);
  const bool hasDerivatives = suffix == "grad" || (suffix.empty() && call.arguments.size() > 2);
  call.requireCount(context, hasDerivatives ? 4 : 2, hasDerivatives ? 4 : 2);
  if (!convertsImplicitly(context, call.arguments[0]->type, sampler)) {
    context.fail(DiagnosticKind::NoOverload, call.span, "`{}` needs a `{}`, not `{}`", call.name, sampler->name,
                 nameOf(call.arguments[0]->type));
  }
  ir::Sequence steps(build);
  ir::TextureOperands operands;
  operands[Role::Texture] = call.arguments[0];
  if (suffix.empty() || hasDerivatives) {
    operands[Role::Coordinate] = operandFor(context, call, 1, geometry, Role::Coordinate);
  } else {
    const Expr* packed = steps.bind(call.argumentAs(context, 1, Scalar::Float, 4));
    const Expr* position = build.lanes(packed, 0, geometry.coordinates());
    const Expr* w = build.lanes(packed, 3);
    if (suffix == "proj") {
      position = build.binary(Op::Divide, position, build.splat(w, position->type));
    } else {
      operands[suffix == "lod" ? Role::Level : Role::Bias] = w;
    }
    operands[Role::Coordinate] = flattened(build, geometry, position, 0.5);
  }
  if (hasDerivatives) {
    operands[Role::Ddx] = operandFor(context, call, 2, geometry, Role::Ddx);
    operands[Role::Ddy] = operandFor(context, call, 3, geometry, Role::Ddy);
  }
  build.span = call.span;
  return steps.finish(build.texture({TextureAction::Sample, geometry.shape}, texelType(sampler), operands));
}

const Expr* checkTextureMethod(Context& context, const Expr* texture, const BuiltinCall& call) {
  if (call.name == "GetDimensions") return checkGetDimensions(context, texture, call);
  if (call.name == "Load" && !Geometry(texture->type).isCube()) return checkLoad(context, texture, call);
  for (const SamplingMethod& method : kSamplingMethods) {
    if (method.name == call.name) return checkSampling(context, texture, method, call);
  }
  return nullptr;
}

std::vector<std::string_view> textureMethods(const Type* texture) {
  std::vector<std::string_view> names = {"GetDimensions"};
  if (!Geometry(texture).isCube()) names.emplace_back("Load");
  if (texture->is(ObjectKind::WritableTexture) || Geometry(texture).isMultisampled()) return names;
  for (const SamplingMethod& method : kSamplingMethods) names.push_back(method.name);
  return names;
}

const Expr* checkTexelIndex(Context& context, const Expr* texture, const Expr* position, const Expr* level) {
  ir::Builder& build = context.build;
  const Geometry geometry(texture->type);
  if (geometry.isCube())
    context.fail(DiagnosticKind::Operands, position->span, "`{}` cannot be indexed", nameOf(texture->type));
  position = convertImplicitly(context, position, ir::vectorType(Scalar::Int, geometry.coordinates()), position->span);
  position = flattened(build, geometry, position, 0);
  if (texture->type->is(ObjectKind::WritableTexture)) return build.index(texture, position);
  ir::TextureOperands operands;
  operands[Role::Texture] = texture;
  operands[Role::Coordinate] = position;
  operands[geometry.isMultisampled() ? Role::Sample : Role::Level] = level != nullptr ? level : build.integer(0);
  return reshape(build, build.texture({TextureAction::Load, geometry.shape}, texelType(texture->type), operands),
                 texture->type->element);
}

}  // namespace shaderlab::sema
