#include "shaderlab/vulkan/pipelines.h"

#include <algorithm>
#include <unordered_map>

#include "runtime/vulkan/functions.h"
#include "runtime/vulkan/spirv_words.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

template <class T, std::size_t N, class Enum>
T lookUp(const T (&table)[N], Enum value) {
  return table[static_cast<std::size_t>(value)];
}

VkShaderStageFlagBits flagOf(Stage stage) {
  return static_cast<VkShaderStageFlagBits>(1U << static_cast<unsigned>(stage));
}
static_assert(VK_SHADER_STAGE_COMPUTE_BIT == 1 << static_cast<int>(Stage::Compute));

// clang-format off
constexpr VkBlendFactor kFactors[] = {
    VK_BLEND_FACTOR_ZERO, VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_DST_COLOR, VK_BLEND_FACTOR_SRC_COLOR,
    VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR, VK_BLEND_FACTOR_SRC_ALPHA, VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR,
    VK_BLEND_FACTOR_DST_ALPHA, VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA, VK_BLEND_FACTOR_SRC_ALPHA_SATURATE,
    VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA};
constexpr VkLogicOp kLogicOps[] = {
    VK_LOGIC_OP_CLEAR, VK_LOGIC_OP_SET, VK_LOGIC_OP_COPY, VK_LOGIC_OP_COPY_INVERTED, VK_LOGIC_OP_NO_OP,
    VK_LOGIC_OP_INVERT, VK_LOGIC_OP_AND, VK_LOGIC_OP_NAND, VK_LOGIC_OP_OR, VK_LOGIC_OP_NOR, VK_LOGIC_OP_XOR,
    VK_LOGIC_OP_EQUIVALENT, VK_LOGIC_OP_AND_REVERSE, VK_LOGIC_OP_AND_INVERTED, VK_LOGIC_OP_OR_REVERSE,
    VK_LOGIC_OP_OR_INVERTED};
constexpr VkBlendOp kAdvancedOps[] = {
    VK_BLEND_OP_MULTIPLY_EXT, VK_BLEND_OP_SCREEN_EXT, VK_BLEND_OP_OVERLAY_EXT, VK_BLEND_OP_DARKEN_EXT,
    VK_BLEND_OP_LIGHTEN_EXT, VK_BLEND_OP_COLORDODGE_EXT, VK_BLEND_OP_COLORBURN_EXT, VK_BLEND_OP_HARDLIGHT_EXT,
    VK_BLEND_OP_SOFTLIGHT_EXT, VK_BLEND_OP_DIFFERENCE_EXT, VK_BLEND_OP_EXCLUSION_EXT, VK_BLEND_OP_HSL_HUE_EXT,
    VK_BLEND_OP_HSL_SATURATION_EXT, VK_BLEND_OP_HSL_COLOR_EXT, VK_BLEND_OP_HSL_LUMINOSITY_EXT};
constexpr VkSamplerAddressMode kAddressModes[] = {
    VK_SAMPLER_ADDRESS_MODE_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE, VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT,
    VK_SAMPLER_ADDRESS_MODE_MIRROR_CLAMP_TO_EDGE};
// clang-format on

int distance(BlendOp from, BlendOp to) { return static_cast<int>(to) - static_cast<int>(from); }

// The plain blend operations, the stencil operations and the cull modes are in Vulkan's order.
VkBlendOp blendOpOf(BlendOp op) {
  if (op >= BlendOp::Multiply) return lookUp(kAdvancedOps, distance(BlendOp::Multiply, op));
  return isLogical(op) ? VK_BLEND_OP_ADD : static_cast<VkBlendOp>(op);
}

VkStencilOpState stencilOf(const StencilFace& face, const PipelineState& state) {
  return {static_cast<VkStencilOp>(face.fail),
          static_cast<VkStencilOp>(face.pass),
          static_cast<VkStencilOp>(face.depthFail),
          compareOpOf(face.comparison),
          state.stencilReadMask,
          state.stencilWriteMask,
          state.stencilReference};
}

VkPipelineColorBlendAttachmentState blendOf(const TargetState& target, bool isWritten) {
  VkColorComponentFlags mask = 0;
  if (target.writes(ColorMask::R)) mask |= VK_COLOR_COMPONENT_R_BIT;
  if (target.writes(ColorMask::G)) mask |= VK_COLOR_COMPONENT_G_BIT;
  if (target.writes(ColorMask::B)) mask |= VK_COLOR_COMPONENT_B_BIT;
  if (target.writes(ColorMask::A)) mask |= VK_COLOR_COMPONENT_A_BIT;
  return {target.blends(),
          lookUp(kFactors, target.srcColor),
          lookUp(kFactors, target.dstColor),
          blendOpOf(target.colorOp),
          lookUp(kFactors, target.srcAlpha),
          lookUp(kFactors, target.dstAlpha),
          blendOpOf(target.alphaOp),
          isWritten ? mask : 0};
}

/// Direct3D lets a geometry stage take any primitive from any mesh; Vulkan wants the topology to agree.
VkPrimitiveTopology topologyFor(const Module& geometry, VkPrimitiveTopology topology) {
  constexpr std::uint32_t kOpExecutionMode = 16, kInputPoints = 19;
  // For each kind of input, the first and last topologies that feed it.
  constexpr std::pair<VkPrimitiveTopology, VkPrimitiveTopology> kFromInputPoints[] = {
      {VK_PRIMITIVE_TOPOLOGY_POINT_LIST, VK_PRIMITIVE_TOPOLOGY_POINT_LIST},
      {VK_PRIMITIVE_TOPOLOGY_LINE_LIST, VK_PRIMITIVE_TOPOLOGY_LINE_STRIP},
      {VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY, VK_PRIMITIVE_TOPOLOGY_LINE_STRIP_WITH_ADJACENCY},
      {VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_FAN},
      {VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP_WITH_ADJACENCY}};
  std::vector<std::uint32_t> words = wordsOf(geometry);
  forEachInstruction(words, kOpExecutionMode, [&](std::span<const std::uint32_t> operands) {
    if (operands.size() != 2 || operands[1] - kInputPoints >= std::size(kFromInputPoints)) return;
    const auto [first, last] = kFromInputPoints[operands[1] - kInputPoints];
    if (topology < first || topology > last) topology = first;
  });
  return topology;
}

struct Key {
  std::uint64_t program;
  PipelineState state;
  bool operator==(const Key&) const = default;
};

struct KeyHash {
  std::size_t operator()(const Key& key) const { return key.program ^ key.state.hash(); }
};

}  // namespace

VkDescriptorType descriptorTypeOf(const Resource& resource) {
  constexpr VkDescriptorType kTypes[] = {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
                                         VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};
  return lookUp(kTypes, resource.kind);
}

bool isLogical(BlendOp op) { return op >= BlendOp::LogicalClear && op < BlendOp::Multiply; }

VkCompareOp compareOpOf(Comparison comparison) {
  return comparison == Comparison::Disabled ? VK_COMPARE_OP_ALWAYS
                                            : static_cast<VkCompareOp>(static_cast<int>(comparison) - 1);
}

VkSamplerCreateInfo samplerInfoOf(const Sampling& sampling) {
  const VkFilter filter = sampling.filter == Filter::Point ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
  return {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
          .magFilter = filter,
          .minFilter = filter,
          .mipmapMode =
              sampling.filter == Filter::Trilinear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
          .addressModeU = lookUp(kAddressModes, sampling.wrap[0]),
          .addressModeV = lookUp(kAddressModes, sampling.wrap[1]),
          .addressModeW = lookUp(kAddressModes, sampling.wrap[2]),
          .anisotropyEnable = sampling.anisotropy > 1,
          .maxAnisotropy = static_cast<float>(sampling.anisotropy),
          .maxLod = VK_LOD_CLAMP_NONE};
}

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
    check(vk.CreateShaderModule(device, &info, nullptr, &handle), "load a shader");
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
  const VkPipelineColorBlendStateCreateInfo blend = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .logicOpEnable = isLogical(op),
      .logicOp = isLogical(op) ? lookUp(kLogicOps, distance(BlendOp::LogicalClear, op)) : VK_LOGIC_OP_COPY,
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
    VkDescriptorSetLayout set = VK_NULL_HANDLE;
    check(state_->vk.CreateDescriptorSetLayout(state_->device, &info, nullptr, &set), "make a descriptor layout");
    layout.sets.push_back(set);
  }
  const VkPipelineLayoutCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0,
                                           static_cast<std::uint32_t>(layout.sets.size()), layout.sets.data()};
  check(state_->vk.CreatePipelineLayout(state_->device, &info, nullptr, &layout.pipeline), "make a pipeline layout");
  return layout;
}

VkPipeline Pipelines::graphics(const LoadedProgram& program, const PipelineState& state) {
  VkPipeline& pipeline = state_->pipelines[{program.key, state}];
  if (!pipeline) pipeline = state_->create(*program.program, state, layout(program).pipeline);
  return pipeline;
}

VkPipeline Pipelines::compute(const LoadedProgram& program) {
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
