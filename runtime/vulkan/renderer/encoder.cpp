#include "runtime/vulkan/renderer/encoder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "runtime/vulkan/renderer/shared_slots.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

/// Every vertex has every stream, so that pipelines do not depend on meshes. Other semantics read the last two.
constexpr std::array<std::string_view, 10> kStreams = {"POSITION0", "NORMAL0",   "TANGENT0",  "COLOR0", "TEXCOORD0",
                                                       "TEXCOORD1", "TEXCOORD2", "TEXCOORD3", "floats", "integers"};
constexpr std::size_t kFirstUv = 4, kLastUv = 7, kOtherFloats = 8, kOtherIntegers = 9;
using Vertex = std::array<Vec4, kStreams.size()>;

VertexStream streamOf(const Attribute& attribute) {
  const auto offsetOf = [](std::size_t stream) { return static_cast<std::uint32_t>(stream * sizeof(Vec4)); };
  if (attribute.type != ScalarType::Float) {
    return {0, attribute.type == ScalarType::Int ? VK_FORMAT_R32G32B32A32_SINT : VK_FORMAT_R32G32B32A32_UINT,
            offsetOf(kOtherIntegers)};
  }
  // Unity feeds an input marked SV_POSITION from the positions too.
  const std::string_view semantic = attribute.semantic == "SV_POSITION0" ? kStreams[0] : attribute.semantic;
  const std::size_t otherwise = semantic.starts_with("TEXCOORD") ? kLastUv : kOtherFloats;
  return {0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetOf(fromName<std::size_t>(kStreams, semantic).value_or(otherwise))};
}

std::uint32_t mostInAStage(const LoadedProgram& program, ResourceKind kind) {
  std::array<std::uint32_t, kStageCount> counts = {};
  for (const LoadedResource& loaded : program.resources)
    counts[static_cast<std::size_t>(loaded.stage)] += loaded.resource->kind == kind;
  return *std::max_element(counts.begin(), counts.end());
}

}  // namespace

DeviceMesh Encoder::upload(const Mesh& mesh) {
  validate(mesh);
  const std::size_t indexOffset = mesh.positions.size() * sizeof(Vertex);
  std::vector<std::uint32_t> indices = quadsOf(mesh);
  const auto quadIndexCount = static_cast<std::uint32_t>(indices.size());
  indices.insert(indices.begin(), mesh.indices.begin(), mesh.indices.end());
  const Texture buffer = storage_.createBuffer(indexOffset + (indices.size() + 1) * sizeof(std::uint32_t));
  char* bytes = storage_.buffer(buffer).bytes;
  Vertex vertex = {};
  std::transform(kStreams.begin(), kStreams.begin() + kOtherIntegers, vertex.begin(), missingVertexValue);
  for (std::size_t i = 0; i < mesh.positions.size(); ++i, bytes += sizeof vertex) {
    const auto take = [&](std::size_t stream, const auto& values) {
      if (!values.empty()) std::copy(values[i].begin(), values[i].end(), vertex[stream].begin());
    };
    take(0, mesh.positions);
    take(1, mesh.normals);
    take(2, mesh.tangents);
    take(3, mesh.colors);
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set) {
      if (set > 0) vertex[kFirstUv + set] = vertex[kFirstUv + set - 1];
      take(kFirstUv + set, mesh.uvs[set]);
    }
    std::memcpy(bytes, &vertex, sizeof vertex);
  }
  std::copy_n(reinterpret_cast<const char*>(indices.data()), indices.size() * sizeof(std::uint32_t), bytes);
  return {buffer, indexOffset, static_cast<std::uint32_t>(mesh.indices.size()), quadIndexCount};
}

Pipelines& Encoder::pipelinesFor(const Attachments& attachments) {
  const DeviceImage* depth = storage_.findImage(attachments.depth);
  const VkFormat depthFormat = depth ? depth->format : VK_FORMAT_UNDEFINED;
  const std::uint32_t samples = depth ? depth->samples : 1;
  std::vector<VkFormat> colorFormats(attachments.colors.size());
  std::transform(attachments.colors.begin(), attachments.colors.end(), colorFormats.begin(),
                 [&](const Texture& color) { return storage_.image(color).format; });
  PipelineSetup setup = {.bindings = {{0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX}},
                         .stream = streamOf,
                         .colorFormats = colorFormats,
                         .depthFormat = depthFormat,
                         .stencilFormat = depthFormat == kDepthFormat ? depthFormat : VK_FORMAT_UNDEFINED,
                         .samples = static_cast<VkSampleCountFlagBits>(samples),
                         // Values taken at a pixel's centre, outside a thin triangle, would show as bright specks.
                         .shadeEachSample = samples > 1 && device_.features.sampleRateShading};
  return pipelines_
      .try_emplace({colorFormats, depthFormat, samples}, device_.handle, device_.vk.GetDeviceProcAddr, std::move(setup))
      .first->second;
}

std::uint32_t Encoder::textureLimit() const {
  const VkPhysicalDeviceLimits& limits = device_.properties.limits;
  return std::min(limits.maxPerStageDescriptorSamplers, limits.maxPerStageDescriptorSampledImages);
}

bool Encoder::fitsTextureLimit(const LoadedProgram& program) const {
  return mostInAStage(program, ResourceKind::SampledTexture) <= textureLimit();
}

void Encoder::requireSupport(const LoadedProgram& program, const PipelineState& state) const {
  const auto require = [&](bool isSupported, std::string_view what) {
    if (!isSupported)
      throw Error(fmt::format("the renderer cannot draw {} on {}", what, device_.properties.deviceName));
  };
  require(!state.conservative || device_.extensions.contains(VK_EXT_CONSERVATIVE_RASTERIZATION_EXTENSION_NAME),
          "`Conservative True`");
  for (const TargetState& target : state.targets) {
    const BlendOp op = std::max(target.colorOp, target.alphaOp);
    if (op > BlendOp::Max)
      require(isLogical(op) && device_.features.logicOp, fmt::format("`BlendOp {}`", spell(StateType::BlendOp, op)));
  }
  require(fitsTextureLimit(program), fmt::format("a stage with more than {} different textures", textureLimit()));
  const VkPhysicalDeviceLimits& limits = device_.properties.limits;
  require(mostInAStage(program, ResourceKind::StorageTexture) <= limits.maxPerStageDescriptorStorageImages,
          "a stage with so many writable textures");
  require(mostInAStage(program, ResourceKind::StorageBuffer) <= limits.maxPerStageDescriptorStorageBuffers,
          "a stage with so many buffers");
  for (const auto& module : program.program->stages) {
    require(module->stage != Stage::Geometry || device_.features.geometryShader, "a geometry stage");
    require(module->stage != Stage::Hull || device_.features.tessellationShader, "tessellation");
    require(module->reflection.patchSize <= 4, "patches of more than four points");
    for (const Attribute& input : module->reflection.inputs)
      require(input.location < limits.maxVertexInputAttributes, "so many vertex attributes");
  }
}

VkCommandBuffer Encoder::renderTo(const Attachments& attachments, bool flipY) {
  std::vector<VkImageView> views;
  const DeviceImage* last = nullptr;
  const auto describe = [&](const Texture& texture) {
    last = &storage_.image(texture);
    if (last->attachments.empty()) throw Error("only a target can be drawn into");
    return VkRenderingAttachmentInfo{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                     .imageView = views.emplace_back(last->attachments[attachments.layer]),
                                     .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  };
  std::vector<VkRenderingAttachmentInfo> colors(attachments.colors.size());
  std::transform(attachments.colors.begin(), attachments.colors.end(), colors.begin(), describe);
  const bool hasDepth = attachments.depth.handle != 0;
  const VkRenderingAttachmentInfo depth = hasDepth ? describe(attachments.depth) : VkRenderingAttachmentInfo();
  if (device_.rendering() && views == renderingTo_) return device_.rendering();

  const VkRect2D area = {{}, {last->width, last->height}};
  device_.beginRendering({VK_STRUCTURE_TYPE_RENDERING_INFO, nullptr, 0, area, 1, 0,
                          static_cast<std::uint32_t>(colors.size()), colors.data(), hasDepth ? &depth : nullptr,
                          last->format == kDepthFormat ? &depth : nullptr});
  renderingTo_ = std::move(views);
  const auto width = static_cast<float>(last->width), height = static_cast<float>(last->height);
  const VkViewport viewport = {0, flipY ? 0 : height, width, flipY ? height : -height, 0, 1};
  device_.vk.CmdSetViewport(device_.rendering(), 0, 1, &viewport);
  device_.vk.CmdSetScissor(device_.rendering(), 0, 1, &area);
  return device_.rendering();
}

void Encoder::draw(const Attachments& attachments, const Draw& draw, const PipelineState& state, const Context& context,
                   const DeviceMesh& mesh, std::uint32_t instances) {
  const std::optional<LoadedProgram> shared =
      fitsTextureLimit(draw.program()) ? std::nullopt : std::optional(withSharedSlots(draw));
  const LoadedProgram& program = shared ? *shared : draw.program();
  requireSupport(program, state);
  const auto& stages = program.program->stages;
  const bool takesQuads =
      std::any_of(stages.begin(), stages.end(), [](const auto& stage) { return stage->reflection.patchSize == 4; });
  if (takesQuads && mesh.quadIndexCount == 0) throw Error("patches of four points need a mesh that is all quads");
  const Functions& vk = device_.vk;
  Pipelines& pipelines = pipelinesFor(attachments);
  VkPipeline pipeline = pipelines.graphics(program, state);
  const Layout& layout = pipelines.layout(program);
  const std::vector<VkDescriptorSet> sets = bindings_.describe(draw, program, layout, context);

  VkCommandBuffer commands = renderTo(attachments, context.conventions().flipY);
  VkBuffer buffer = storage_.buffer(mesh.buffer).buffer;
  const VkDeviceSize start = 0;
  vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
  if (!sets.empty())
    vk.CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout.pipeline, 0, sets.size(), sets.data(), 0,
                             nullptr);
  vk.CmdBindVertexBuffers(commands, 0, 1, &buffer, &start);
  vk.CmdBindIndexBuffer(commands, buffer, mesh.indexOffset, VK_INDEX_TYPE_UINT32);
  vk.CmdDrawIndexed(commands, takesQuads ? mesh.quadIndexCount : mesh.indexCount, instances,
                    takesQuads ? mesh.indexCount : 0, 0, 0);
  bindings_.writeBack();
}

void Encoder::dispatch(const Draw& draw, const Context& context, const std::array<std::uint32_t, 3>& groups) {
  requireSupport(draw.program(), {});
  for (std::size_t axis = 0; axis < groups.size(); ++axis) {
    const std::uint32_t most = device_.properties.limits.maxComputeWorkGroupCount[axis];
    if (groups[axis] > most)
      throw Error(fmt::format("{} thread groups are more than the {} that the device allows", groups[axis], most));
  }
  const Functions& vk = device_.vk;
  Pipelines& pipelines = pipelinesFor({});
  VkPipeline pipeline = pipelines.compute(draw.program());
  const Layout& layout = pipelines.layout(draw.program());
  const std::vector<VkDescriptorSet> sets = bindings_.describe(draw, draw.program(), layout, context);

  VkCommandBuffer commands = device_.commands();
  vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  if (!sets.empty())
    vk.CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout.pipeline, 0, sets.size(), sets.data(), 0,
                             nullptr);
  vk.CmdDispatch(commands, groups[0], groups[1], groups[2]);
  bindings_.writeBack();
}

void Encoder::finish() {
  device_.finish();
  bindings_.reset();
}

}  // namespace shaderlab::vulkan
