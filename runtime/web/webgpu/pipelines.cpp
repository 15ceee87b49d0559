#include "runtime/web/webgpu/pipelines.h"

#include <fmt/format.h>

#include "runtime/webgpu_format.h"

namespace shaderlab::webgpu {
namespace {

std::string_view numberTypeOf(ScalarType type) {
  return type == ScalarType::Float ? "float" : type == ScalarType::Int ? "sint" : "uint";
}

std::string bindingTypeJson(const Resource& resource, bool isUnfiltered) {
  if (resource.kind == ResourceKind::StorageBuffer)
    return fmt::format(R"("buffer":{{"type":"{}storage"}})", resource.writable ? "" : "read-only-");
  if (resource.kind == ResourceKind::StorageTexture) {
    return fmt::format(R"("storageTexture":{{"format":"{}","viewDimension":"{}","access":"{}"}})",
                       webGpuFormatOf(resource), dimensionOf(resource.shape),
                       !resource.writable   ? "read-only"
                       : resource.writeOnly ? "write-only"
                                            : "read-write");
  }
  const std::string_view type = resource.comparison                                  ? "depth"
                                : isUnfiltered && resource.type == ScalarType::Float ? "unfilterable-float"
                                                                                     : numberTypeOf(resource.type);
  return fmt::format(R"("texture":{{"sampleType":"{}","viewDimension":"{}","multisampled":{}}})", type,
                     dimensionOf(resource.shape), resource.shape == TextureShape::Multisampled);
}

/// `first` is the place of the module's first resource among the program's.
Object groupLayoutOf(const Module& module, const Unfiltered& unfiltered, std::size_t first) {
  const unsigned visibility = module.stage == Stage::Vertex ? 1 : module.stage == Stage::Fragment ? 2 : 4;
  std::vector<std::string> entries;
  const auto add = [&](std::uint32_t binding, std::string_view type) {
    entries.push_back(fmt::format(R"({{"binding":{},"visibility":{},{}}})", binding, visibility, type));
  };
  for (const UniformBlock& block : module.reflection.blocks)
    add(block.slot.binding, fmt::format(R"("buffer":{{"hasDynamicOffset":true,"minBindingSize":{}}})", block.size));
  for (const Resource& resource : module.reflection.resources) {
    const bool isUnfiltered = unfiltered[first++];
    add(resource.slot.binding, bindingTypeJson(resource, isUnfiltered));
    if (const std::int32_t sampler = resource.samplerBinding.value_or(Resource::kNoSampler); sampler >= 0) {
      add(sampler, fmt::format(R"("sampler":{{"type":"{}"}})", resource.comparison ? "comparison"
                                                               : isUnfiltered      ? "non-filtering"
                                                                                   : "filtering"));
    }
  }
  return call(kDevice, "createBindGroupLayout", fmt::format(R"({{"entries":[{}]}})", fmt::join(entries, ",")));
}

std::string vertexBuffersJson(const std::vector<Attribute>& inputs) {
  if (inputs.empty()) return "";
  std::vector<std::string> attributes;
  attributes.reserve(inputs.size());
  for (const Attribute& input : inputs) {
    attributes.push_back(fmt::format(R"({{"format":"{}32x4","offset":{},"shaderLocation":{}}})",
                                     numberTypeOf(input.type), attributes.size() * sizeof(VertexValue),
                                     input.location));
  }
  return fmt::format(R"({{"arrayStride":{},"attributes":[{}]}})", inputs.size() * sizeof(VertexValue),
                     fmt::join(attributes, ","));
}

}  // namespace

Layout& Pipelines::layoutFor(const LoadedProgram& program, const Unfiltered& unfiltered) {
  Layout& layout = layouts_[program.key][unfiltered];
  if (layout.pipelineLayout) return layout;
  std::vector<std::string> groups;
  std::size_t first = 0;
  for (const std::shared_ptr<const Module>& module : program.program->stages) {
    if (module->target != Target::Wgsl) throw Error("WebGPU needs a shader that was loaded for the target `wgsl`");
    layout.modules.push_back(
        call(kDevice, "createShaderModule", fmt::format(R"({{"code":{}}})", textJson(module->code))));
    groups.push_back(layout.groups.emplace_back(groupLayoutOf(*module, unfiltered, first)).json());
    first += module->reflection.resources.size();
  }
  layout.pipelineLayout =
      call(kDevice, "createPipelineLayout", fmt::format(R"({{"bindGroupLayouts":[{}]}})", fmt::join(groups, ",")));
  return layout;
}

const Object& Pipelines::pipelineFor(Layout& layout, const frame::DrawStep& step, const TargetFormats& formats) {
  PipelineState state = step.state;
  state.stencilReference = 0;  // It is set in the pass.
  for (const auto& [known, knownFormats, pipeline] : layout.pipelines) {
    if (knownFormats == &formats && known == state) return pipeline;
  }
  const auto& stages = step.program->program->stages;
  const Reflection& fragment = stages.back()->reflection;
  const std::string json = fmt::format(
      R"({{"layout":{},"vertex":{{"module":{},"buffers":[{}]}},"fragment":{{"module":{},"targets":[{}]}},{}}})",
      layout.pipelineLayout.json(), layout.modules.front().json(), vertexBuffersJson(stages.front()->reflection.inputs),
      layout.modules.back().json(), targetsJson(state, formats, fragment), rasterJson(state, formats, fragment));
  return std::get<Object>(layout.pipelines.emplace_back(state, &formats, call(kDevice, "createRenderPipeline", json)));
}

const Object& Pipelines::kernelFor(Layout& layout) {
  if (layout.kernel) return layout.kernel;
  return layout.kernel = call(kDevice, "createComputePipeline",
                              fmt::format(R"({{"layout":{},"compute":{{"module":{}}}}})", layout.pipelineLayout.json(),
                                          layout.modules.front().json()));
}

}  // namespace shaderlab::webgpu
