#include "shaderlab/vulkan/pipelines.h"

#include <algorithm>
#include <unordered_map>

#include "runtime/vulkan/functions.h"
#include "runtime/vulkan/spirv.h"
#include "runtime/vulkan/states.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

VkShaderStageFlagBits flagOf(Stage stage) {
  return static_cast<VkShaderStageFlagBits>(1U << static_cast<unsigned>(stage));
}
static_assert(VK_SHADER_STAGE_COMPUTE_BIT == 1 << static_cast<int>(Stage::Compute));

/// Direct3D lets a geometry stage take any primitive from any mesh; Vulkan wants the topology to agree.
VkPrimitiveTopology topologyFor(const Module& geometry, VkPrimitiveTopology topology) {
  // For each `Primitive`, the first and last topologies that feed it.
  constexpr std::pair<VkPrimitiveTopology, VkPrimitiveTopology> kTopologies[] = {
      {VK_PRIMITIVE_TOPOLOGY_POINT_LIST, VK_PRIMITIVE_TOPOLOGY_POINT_LIST},
      {VK_PRIMITIVE_TOPOLOGY_LINE_LIST, VK_PRIMITIVE_TOPOLOGY_LINE_STRIP},
      {VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY, VK_PRIMITIVE_TOPOLOGY_LINE_STRIP_WITH_ADJACENCY},
      {VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_FAN},
      {VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP_WITH_ADJACENCY}};
  const Primitive input = factsOf(geometry).primitive.value_or(Primitive::Triangles);
  const auto [first, last] = kTopologies[static_cast<std::size_t>(input)];
  return topology < first || topology > last ? first : topology;
}

bool isKernel(const LoadedProgram& program) { return program.program->stages.at(0)->stage == Stage::Compute; }

struct Key {
  std::uint64_t program;
  PipelineState state;
  bool operator==(const Key&) const = default;
};

struct KeyHash {
  std::size_t operator()(const Key& key) const { return key.program ^ key.state.hash(); }
};

}  // namespace

struct Pipelines::State {
  VkPipelineShaderStageCreateInfo stageOf(const Module& module);
  VkPipeline create(const Program& program, const PipelineState& state, VkPipelineLayout layout);

  VkDevice device;
  PipelineSetup setup;
  Functions vk;
  std::unordered_map<std::string, VkShaderModule> modules;
  std::unordered_map<std::uint64_t, Layout> layouts;
  std::unordered_map<Key, VkPipeline, KeyHash> pipelines;
};

VkPipelineShaderStageCreateInfo Pipelines::State::stageOf(const Module& module) {
  if (module.target != Target::Spirv) throw Error("Vulkan needs a shader that was loaded for the target `spirv`");
  VkShaderModule& handle = modules[module.id];
  if (!handle) {
    const std::vector<std::uint32_t> words = wordsOf(module);
    const VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = words.size() * 4, .pCode = words.data()};
    handle = make(vk.CreateShaderModule, device, info, "load a shader");
  }
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = flagOf(module.stage),
          .module = handle,
          .pName = module.reflection.entryPoint.c_str()};
}

VkPipeline Pipelines::State::create(const Program& program, const PipelineState& state, VkPipelineLayout layout) {
  std::vector<VkPipelineShaderStageCreateInfo> stages;
  std::vector<VkVertexInputAttributeDescription> attributes;
  VkPipelineInputAssemblyStateCreateInfo assembly = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = setup.topology};
  VkPipelineTessellationStateCreateInfo tessellation = {VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO};
  std::array<bool, kMaxRenderTargets> isWritten = {};
  for (const auto& module : program.stages) {
    stages.push_back(stageOf(*module));
    if (module->stage == Stage::Vertex) {
      for (const Attribute& input : module->reflection.inputs) {
        const VertexStream stream = setup.stream(input);
        attributes.push_back({input.location, stream.binding, stream.format, stream.offset});
      }
    } else if (module->stage == Stage::Hull) {
      assembly.topology = VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
      tessellation.patchControlPoints = module->reflection.patchSize;
    } else if (module->stage == Stage::Geometry && tessellation.patchControlPoints == 0) {
      assembly.topology = topologyFor(*module, setup.topology);
    } else if (module->stage == Stage::Fragment) {
      for (const Attribute& output : module->reflection.outputs) isWritten[output.location % kMaxRenderTargets] = true;
    }
  }
  std::vector<VkPipelineColorBlendAttachmentState> blends;
  for (std::size_t i = 0; i < setup.colorFormats.size(); ++i)
    blends.push_back(blendOf(state.targets.at(i), isWritten[i]));
  const auto count = [](const auto& list) { return static_cast<std::uint32_t>(std::size(list)); };

  const VkPipelineVertexInputStateCreateInfo input = {VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                      nullptr,
                                                      0,
                                                      count(setup.bindings),
                                                      setup.bindings.data(),
                                                      count(attributes),
                                                      attributes.data()};
  const VkPipelineViewportStateCreateInfo viewport = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
  const VkPipelineRasterizationConservativeStateCreateInfoEXT conservative = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_CONSERVATIVE_STATE_CREATE_INFO_EXT,
      .conservativeRasterizationMode = VK_CONSERVATIVE_RASTERIZATION_MODE_OVERESTIMATE_EXT};
  const VkPipelineRasterizationStateCreateInfo raster = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .pNext = state.conservative ? &conservative : nullptr,
      .depthClampEnable = !state.depthClip,
      .cullMode = static_cast<VkCullModeFlags>(state.cull),
      .frontFace = state.frontCounterClockwise ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE,
      .depthBiasEnable = state.depthBiasConstant != 0 || state.depthBiasSlope != 0,
      .depthBiasConstantFactor = state.depthBiasConstant,
      .depthBiasSlopeFactor = state.depthBiasSlope,
      .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo multisample = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = setup.samples,
      .sampleShadingEnable = setup.shadeEachSample,
      .minSampleShading = 1,
      .alphaToCoverageEnable = state.alphaToCoverage && isWritten[0]};
  const VkPipelineDepthStencilStateCreateInfo depth = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = VK_TRUE,
      .depthWriteEnable = state.depthWrite,
      .depthCompareOp = compareOpOf(state.depthTest),
      .stencilTestEnable = state.stencilTest,
      .front = stencilOf(state.front, state),
      .back = stencilOf(state.back, state)};
  const BlendOp op = state.targets[0].colorOp;
  const VkPipelineColorBlendStateCreateInfo blend = {.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                     .logicOpEnable = isLogical(op) && !blends.empty(),
                                                     .logicOp = logicOpOf(op),
                                                     .attachmentCount = count(blends),
                                                     .pAttachments = blends.data()};
  constexpr VkDynamicState kDynamic[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
  const VkPipelineDynamicStateCreateInfo dynamic = {VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, nullptr, 0,
                                                    count(kDynamic), kDynamic};
  const VkPipelineRenderingCreateInfo rendering = {VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                   nullptr,
                                                   0,
                                                   count(setup.colorFormats),
                                                   setup.colorFormats.data(),
                                                   setup.depthFormat,
                                                   setup.stencilFormat};
  const VkGraphicsPipelineCreateInfo info = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                             setup.renderPass ? nullptr : &rendering,
                                             0,
                                             count(stages),
                                             stages.data(),
                                             &input,
                                             &assembly,
                                             tessellation.patchControlPoints != 0 ? &tessellation : nullptr,
                                             &viewport,
                                             &raster,
                                             &multisample,
                                             &depth,
                                             &blend,
                                             &dynamic,
                                             layout,
                                             setup.renderPass,
                                             setup.subpass};
  VkPipeline pipeline = VK_NULL_HANDLE;
  check(vk.CreateGraphicsPipelines(device, setup.cache, 1, &info, nullptr, &pipeline), "make a pipeline");
  return pipeline;
}

Pipelines::Pipelines(VkDevice device, PFN_vkGetDeviceProcAddr getProcAddress, PipelineSetup setup)
    : state_(new State{device, std::move(setup)}) {
  state_->vk.load(device, getProcAddress);
}

Pipelines::~Pipelines() {
  const auto& [device, setup, vk, modules, layouts, pipelines] = *state_;
  for (const auto& entry : pipelines) vk.DestroyPipeline(device, entry.second, nullptr);
  for (const auto& entry : modules) vk.DestroyShaderModule(device, entry.second, nullptr);
  for (const auto& entry : layouts) {
    vk.DestroyPipelineLayout(device, entry.second.pipeline, nullptr);
    for (VkDescriptorSetLayout set : entry.second.sets) vk.DestroyDescriptorSetLayout(device, set, nullptr);
  }
}

const Layout& Pipelines::layout(const LoadedProgram& program) {
  Layout& layout = state_->layouts[program.key];
  if (layout.pipeline) return layout;

  std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets;
  const auto add = [&](Slot slot, VkDescriptorType type, Stage stage) {
    sets.resize(std::max<std::size_t>(sets.size(), slot.set + 1));
    sets[slot.set].push_back({slot.binding, type, 1, flagOf(stage)});
  };
  for (const LoadedBlock& block : program.blocks)
    add(block.block->slot, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, block.stage);
  for (const LoadedResource& loaded : program.resources)
    add(loaded.resource->slot, descriptorTypeOf(*loaded.resource), loaded.stage);

  while (layout.sets.size() < sets.size()) {
    const auto& bindings = sets[layout.sets.size()];
    const VkDescriptorSetLayoutCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
                                                  static_cast<std::uint32_t>(bindings.size()), bindings.data()};
    layout.sets.push_back(make(state_->vk.CreateDescriptorSetLayout, state_->device, info, "make a descriptor layout"));
  }
  const VkPipelineLayoutCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0,
                                           static_cast<std::uint32_t>(layout.sets.size()), layout.sets.data()};
  layout.pipeline = make(state_->vk.CreatePipelineLayout, state_->device, info, "make a pipeline layout");
  return layout;
}

VkPipeline Pipelines::graphics(const LoadedProgram& program, const PipelineState& state) {
  if (isKernel(program)) throw Error("a compute shader is dispatched, not drawn");
  VkPipeline& pipeline = state_->pipelines[{program.key, state}];
  if (!pipeline) pipeline = state_->create(*program.program, state, layout(program).pipeline);
  return pipeline;
}

VkPipeline Pipelines::compute(const LoadedProgram& program) {
  if (!isKernel(program)) throw Error("only a compute shader is dispatched");
  VkPipeline& pipeline = state_->pipelines[{program.key}];
  if (pipeline) return pipeline;
  const VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                            .stage = state_->stageOf(*program.program->stages.at(0)),
                                            .layout = layout(program).pipeline};
  check(state_->vk.CreateComputePipelines(state_->device, state_->setup.cache, 1, &info, nullptr, &pipeline),
        "make a pipeline");
  return pipeline;
}

}  // namespace shaderlab::vulkan
