#include "runtime/c_api/conversions.h"

namespace shaderlab::c_api {
namespace {

static_assert(SHADERLAB_FLOAT32 == static_cast<int>(TexelFormat::Float32) &&
              SHADERLAB_FILTER_TRILINEAR == static_cast<int>(Filter::Trilinear) &&
              SHADERLAB_WRAP_MIRROR_ONCE == static_cast<int>(Wrap::MirrorOnce));
static_assert(SHADERLAB_WGSL == static_cast<int>(Target::Wgsl) &&
              SHADERLAB_COMPUTE == static_cast<int>(Stage::Compute) &&
              SHADERLAB_2D_MS_ARRAY == static_cast<int>(TextureShape::MultisampledArray) &&
              SHADERLAB_STORAGE_BUFFER == static_cast<int>(ResourceKind::StorageBuffer) &&
              SHADERLAB_BOOL == static_cast<int>(ScalarType::Bool));

shaderlab_state stateOf(const PipelineState& state) {
  const auto stencilOf = [](const StencilFace& face) {
    return shaderlab_stencil{number(face.comparison), number(face.pass), number(face.fail), number(face.depthFail)};
  };
  shaderlab_state plain = {state.depthBiasSlope,    state.depthBiasConstant,     number(state.cull),
                           number(state.depthTest), state.frontCounterClockwise, state.depthWrite,
                           state.depthClip,         state.alphaToCoverage,       state.conservative,
                           state.stencilTest,       state.stencilReference,      state.stencilReadMask,
                           state.stencilWriteMask,  stencilOf(state.front),      stencilOf(state.back)};
  std::transform(state.targets.begin(), state.targets.end(), plain.targets, [](const TargetState& target) {
    return shaderlab_blend{number(target.srcColor), number(target.dstColor), number(target.srcAlpha),
                           number(target.dstAlpha), number(target.colorOp),  number(target.alphaOp),
                           number(target.mask)};
  });
  return plain;
}

shaderlab_resource resourceOf(const Resource& resource, const frame::Binding& binding) {
  const auto [filter, wrap, anisotropy] = binding.sampling.value_or(Sampling());
  return {resource.name.c_str(),
          resource.codeName.c_str(),
          number(resource.kind),
          number(resource.shape),
          resource.slot.set,
          resource.slot.binding,
          resource.comparison,
          binding.handle,
          number(binding.builtin),
          resource.samplerBinding.value_or(resource.slot.binding),
          binding.sampledLike,
          binding.sampling.has_value(),
          {number(filter), {number(wrap[0]), number(wrap[1]), number(wrap[2])}, anisotropy},
          number(binding.comparison)};
}

}  // namespace

bool isZero(const float* vector) { return vector[0] == 0 && vector[1] == 0 && vector[2] == 0; }

void setArray(Values& values, Name name, const float* numbers, std::uint32_t width, std::size_t count) {
  if (width == 1) return values.setFloats(name, {numbers, count});
  if (width == 4) return values.setVectors(name, {reinterpret_cast<const Vec4*>(numbers), count});
  if (width == 16) return values.setMatrices(name, {reinterpret_cast<const Mat4*>(numbers), count});
  throw WrongCall("the width is " + std::to_string(width) + ", and must be 1, 4 or 16");
}

Texture textureOf(const shaderlab_texture& texture) {
  return {texture.handle, std::max(texture.width, 1U), std::max(texture.height, 1U)};
}

Camera cameraOf(const shaderlab_camera& camera) {
  const Camera own = {copyOf<Vec3>(camera.position),
                      copyOf<Vec3>(camera.forward),
                      copyOf<Vec3>(camera.up),
                      camera.field_of_view,
                      camera.orthographic_size,
                      camera.near_clip,
                      camera.far_clip};
  if (camera.width == 0 || camera.height == 0 || isZero(camera.forward) || own.nearClip == own.farClip ||
      (own.fieldOfView <= 0 && own.orthographicSize <= 0))
    throw WrongCall(
        "a camera needs a size, a direction, two different clip distances, and a field of view or an orthographic "
        "size");
  return own;
}

Light lightOf(const shaderlab_light& light) {
  Light own = {.type = enumerator(light.type, LightType::Spot, "type of light"),
               .position = copyOf<Vec3>(light.position),
               .color = copyOf<Vec3>(light.color),
               .intensity = light.intensity};
  if (!isZero(light.direction)) own.direction = copyOf<Vec3>(light.direction);
  if (light.range > 0) own.range = light.range;
  if (light.spot_angle > 0) own.spotAngle = light.spot_angle;
  return own;
}

/// A program's blocks and resources come stage by stage.
shaderlab_draw describe(const frame::Invocation& invocation, const PipelineState& state, frame::Arena& arena) {
  const auto& modules = invocation.program->program->stages;
  const std::span<shaderlab_stage> stages = arena.take<shaderlab_stage>(modules.size());
  const std::byte* bytes = invocation.uniforms.data();
  auto binding = invocation.bindings.begin();
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const Module& module = *modules[i];
    const Reflection& reflection = module.reflection;
    const std::span<shaderlab_block> blocks = arena.take<shaderlab_block>(reflection.blocks.size());
    for (std::size_t j = 0; j < blocks.size(); bytes += blocks[j++].size) {
      const UniformBlock& block = reflection.blocks[j];
      blocks[j] = {block.name.c_str(), block.slot.set, block.slot.binding, block.size, bytes};
    }
    const std::span<shaderlab_resource> resources = arena.take<shaderlab_resource>(reflection.resources.size());
    for (std::size_t j = 0; j < resources.size(); ++j) resources[j] = resourceOf(reflection.resources[j], *binding++);
    stages[i] = {number(module.stage),
                 module.code.c_str(),
                 module.code.size(),
                 reflection.entryPoint.c_str(),
                 blocks.data(),
                 resources.data(),
                 static_cast<std::uint32_t>(blocks.size()),
                 static_cast<std::uint32_t>(resources.size())};
  }

  const std::vector<Attribute>& inputs = modules.at(0)->reflection.inputs;
  const std::span<shaderlab_attribute> attributes = arena.take<shaderlab_attribute>(inputs.size());
  std::ranges::transform(inputs, attributes.begin(), [](const Attribute& input) {
    const auto [x, y, z, w] = missingVertexValue(input.semantic);
    return shaderlab_attribute{
        input.semantic.c_str(), input.location, number(input.type), input.components, {x, y, z, w}};
  });
  return {invocation.program->key,
          stateOf(state),
          stages.data(),
          attributes.data(),
          static_cast<std::uint32_t>(stages.size()),
          static_cast<std::uint32_t>(attributes.size())};
}

}  // namespace shaderlab::c_api
