#include "runtime/web/webgpu/copies.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::webgpu {
namespace {

/// Its holes are the source's type, and what is read from it. The instance is the slice of a volume.
constexpr std::string_view kShader = R"(
@group(0) @binding(0) var source: {};
@group(0) @binding(1) var filtering: sampler;
struct Corner {{ @builtin(position) position: vec4f, @location(0) at: vec3f }}
@vertex fn cover(@builtin(vertex_index) index: u32, @builtin(instance_index) slice: u32) -> Corner {{
  let at = vec2f(vec2u(index << 1, index) & vec2u(2));
  return Corner(vec4f(at * vec2f(2, -2) + vec2f(-1, 1), 0, 1), vec3f(at, f32(slice) + 0.5));
}}
@fragment fn read(@location(0) at: vec3f) -> @location(0) vec4f {{
  let size = textureDimensions(source);
  let texel = vec2u(at.xy * vec2f(size.xy));
  return {};
}})";

constexpr std::string_view kFlat = "textureSample(source, filtering, at.xy)";
constexpr std::string_view kVolume = "textureSample(source, filtering, vec3f(at.xy, at.z / f32(max(size.z / 2, 1))))";
constexpr std::string_view kResolved =
    "(textureLoad(source, texel, 0) + textureLoad(source, texel, 1) + textureLoad(source, texel, 2) + "
    "textureLoad(source, texel, 3)) / 4";

}  // namespace

const Copies::Pipeline& Copies::pipelineFor(const DeviceImage& source, const std::string& format, bool filters) {
  const bool isVolume = source.shape == TextureShape::Volume, resolves = source.samples > 1;
  const std::string entries = fmt::format(
      R"({{"entries":[{{"binding":0,"visibility":2,"texture":{{"sampleType":"{}","viewDimension":"{}","multisampled":{}}}}},)"
      R"({{"binding":1,"visibility":2,"sampler":{{"type":"{}filtering"}}}}]}})",
      filters ? "float" : "unfilterable-float", isVolume ? "3d" : "2d", resolves, filters ? "" : "non-");
  Pipeline& made = pipelines_[entries + format];
  if (made.pipeline) return made;
  const std::string code = fmt::format(kShader,
                                       isVolume   ? "texture_3d<f32>"
                                       : resolves ? "texture_multisampled_2d<f32>"
                                                  : "texture_2d<f32>",
                                       isVolume   ? kVolume
                                       : resolves ? kResolved
                                                  : kFlat);
  const Object module = call(kDevice, "createShaderModule", fmt::format(R"({{"code":{}}})", textJson(code)));
  made.layout = call(kDevice, "createBindGroupLayout", entries);
  made.sampler = call(kDevice, "createSampler", filters ? R"({"minFilter":"linear","magFilter":"linear"})" : "");
  const Object layout =
      call(kDevice, "createPipelineLayout", fmt::format(R"({{"bindGroupLayouts":[{}]}})", made.layout.json()));
  made.pipeline = call(
      kDevice, "createRenderPipeline",
      fmt::format(
          R"({{"layout":{0},"vertex":{{"module":{1}}},"fragment":{{"module":{1},"targets":[{{"format":"{2}"}}]}}}})",
          layout.json(), module.json(), format));
  return made;
}

void Copies::draw(const Object& commands, const Pipeline& pipeline, const Object& source, const Object& target,
                  std::optional<std::uint32_t> slice) {
  const Object group =
      call(kDevice, "createBindGroup",
           fmt::format(R"({{"layout":{},"entries":[{{"binding":0,"resource":{}}},{{"binding":1,"resource":{}}}]}})",
                       pipeline.layout.json(), source.json(), pipeline.sampler.json()));
  const Object pass = call(commands.id(), "beginRenderPass",
                           fmt::format(R"({{"colorAttachments":[{{"view":{},"loadOp":"clear","storeOp":"store"{}}}]}})",
                                       target.json(), slice ? fmt::format(R"(,"depthSlice":{})", *slice) : ""));
  call(pass.id(), "setPipeline", pipeline.pipeline.json());
  call(pass.id(), "setBindGroup", "0," + group.json());
  call(pass.id(), "draw", fmt::format("3,1,0,{}", slice.value_or(0)));
  call(pass.id(), "end");
}

void Copies::copy(const Object& commands, const DeviceImage& source, const DeviceImage& target) {
  if (&source == &target) return;
  if (source.shape != TextureShape::Flat || target.samples > 1)
    throw Error("only a flat image can be copied to a target");
  const bool scales = source.width != target.width || source.height != target.height;
  const bool filters = scales && source.isFilterable && source.sampling.filter != Filter::Point;
  draw(commands, pipelineFor(source, target.format, filters), source.viewOf(0, 0), target.viewOf(0, 0), {});
}

void Copies::drawMipmaps(const Object& commands, const DeviceImage& image) {
  const bool isVolume = image.shape == TextureShape::Volume;
  for (std::uint32_t level = 1; level < image.levels; ++level) {
    for (std::uint32_t layer = 0; layer < (isVolume ? std::max(image.layers >> level, 1U) : image.layers); ++layer) {
      draw(commands, pipelineFor(image, image.format, true), image.viewOf(level - 1, layer), image.viewOf(level, layer),
           isVolume ? std::optional(layer) : std::nullopt);
    }
  }
}

}  // namespace shaderlab::webgpu
