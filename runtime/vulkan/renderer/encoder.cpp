#include "runtime/vulkan/renderer/encoder.h"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/vulkan/renderer/shared_slots.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

/// The renderer's meshes give only triangles and quads, and its targets take only floats.
void requireDrawable(const Module& module, const PipelineState& state, std::size_t targets, const DeviceMesh& mesh) {
  const Reflection& reflection = module.reflection;
  if (reflection.patchSize > 4) throw Error("the renderer cannot draw patches of more than four points");
  if (reflection.patchSize == 4 && mesh.quadIndexCount == 0)
    throw Error("patches of four points need a mesh that is all quads");
  for (const Attribute& output : reflection.outputs) {
    if (output.type != ScalarType::Float && output.location < targets &&
        state.targets[output.location].mask != ColorMask::None)
      throw Error(fmt::format("`{}` is an integer, and the renderer's targets hold floats", output.semantic));
  }
}

}  // namespace

DeviceMesh Encoder::upload(const Mesh& mesh, Cleanup& owner) {
  const Abilities& device = device_.abilities;
  device.requireWithin(SHADERLAB_NAMED(device.limits, maxDrawIndexedIndexValue), "a mesh", mesh.positions.size(),
                       "vertices");
  return uploadMesh(storage_, mesh, owner);
}

Pipelines& Encoder::pipelinesFor(const Attachments& attachments) {
  const DeviceImage* depth = storage_.findImage(attachments.depth);
  const VkFormat depthFormat = depth ? depth->format : VK_FORMAT_UNDEFINED;
  const std::uint32_t samples = depth ? depth->samples : 1;
  std::vector<VkFormat> colorFormats(attachments.colors.size());
  std::transform(attachments.colors.begin(), attachments.colors.end(), colorFormats.begin(),
                 [&](const Texture& color) { return storage_.image(color).format; });
  PipelineSetup setup = {.bindings = {vertexBinding()},
                         .stream = streamOf,
                         .colorFormats = colorFormats,
                         .depthFormat = depthFormat,
                         .stencilFormat = depthFormat == kDepthFormat ? depthFormat : VK_FORMAT_UNDEFINED,
                         .samples = static_cast<VkSampleCountFlagBits>(samples),
                         // Values taken at a pixel's centre, outside a thin triangle, would show as bright specks.
                         .shadeEachSample = samples > 1 && device_.abilities.features.sampleRateShading};
  return pipelines_
      .try_emplace({colorFormats, depthFormat, samples}, device_.handle, device_.vk.GetDeviceProcAddr, std::move(setup))
      .first->second;
}

const LoadedProgram& Encoder::programFor(const Draw& draw, std::optional<LoadedProgram>& storage) {
  const LoadedProgram& program =
      device_.abilities.hasSamplersFor(draw.program()) ? draw.program() : storage.emplace(withSharedSlots(draw));
  if (!checkedPrograms_.contains(program.key)) device_.abilities.requireFor(program);
  checkedPrograms_.insert(program.key);
  return program;
}

void Encoder::bind(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline, const Layout& layout,
                   const std::vector<VkDescriptorSet>& sets) const {
  device_.vk.CmdBindPipeline(commands, point, pipeline);
  if (sets.empty()) return;
  device_.vk.CmdBindDescriptorSets(commands, point, layout.pipeline, 0, sets.size(), sets.data(), 0, nullptr);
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
  std::optional<LoadedProgram> shared;
  const LoadedProgram& program = programFor(draw, shared);
  device_.abilities.requireFor(state, attachments.colors.size());
  bool takesQuads = false;
  for (const auto& module : program.program->stages) {
    requireDrawable(*module, state, attachments.colors.size(), mesh);
    takesQuads = takesQuads || module->reflection.patchSize == 4;
  }
  const Functions& vk = device_.vk;
  Pipelines& pipelines = pipelinesFor(attachments);
  VkPipeline pipeline = pipelines.graphics(program, state);
  const Layout& layout = pipelines.layout(program);
  const std::vector<VkDescriptorSet> sets = bindings_.describe(draw, program, layout, context, attachments.colors);

  // Within one rendering, Vulkan orders only what draws do to the attachments.
  const bool writesResources = std::any_of(program.resources.begin(), program.resources.end(),
                                           [](const LoadedResource& loaded) { return loaded.resource->writable; });
  if (writesResources) renderingTo_.clear();
  VkCommandBuffer commands = renderTo(attachments, context.conventions().flipY);
  VkBuffer buffer = storage_.buffer(mesh.buffer).buffer;
  const VkDeviceSize start = 0;
  bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline, layout, sets);
  vk.CmdBindVertexBuffers(commands, 0, 1, &buffer, &start);
  vk.CmdBindIndexBuffer(commands, buffer, mesh.indexOffset, VK_INDEX_TYPE_UINT32);
  vk.CmdDrawIndexed(commands, takesQuads ? mesh.quadIndexCount : mesh.indexCount, instances,
                    takesQuads ? mesh.indexCount : 0, 0, 0);
  if (writesResources) renderingTo_.clear();
  bindings_.writeBack();
}

void Encoder::dispatch(const Draw& draw, const Context& context, const std::array<std::uint32_t, 3>& groups) {
  std::optional<LoadedProgram> shared;
  const LoadedProgram& program = programFor(draw, shared);
  for (std::size_t axis = 0; axis < groups.size(); ++axis) {
    device_.abilities.requireWithin(
        {"maxComputeWorkGroupCount", device_.abilities.limits.maxComputeWorkGroupCount[axis]}, "the dispatch",
        groups[axis], fmt::format("groups along {}", "xyz"[axis]));
  }
  Pipelines& pipelines = pipelinesFor({});
  VkPipeline pipeline = pipelines.compute(program);
  const Layout& layout = pipelines.layout(program);
  const std::vector<VkDescriptorSet> sets = bindings_.describe(draw, program, layout, context, {});

  VkCommandBuffer commands = device_.commands();
  bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline, layout, sets);
  device_.vk.CmdDispatch(commands, groups[0], groups[1], groups[2]);
  bindings_.writeBack();
}

void Encoder::finish() {
  device_.finish();
  bindings_.reset();
}

}  // namespace shaderlab::vulkan
