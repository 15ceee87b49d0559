// Records draws and dispatches. What is above it knows nothing of Vulkan's commands.
#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "runtime/vulkan/renderer/bindings.h"
#include "runtime/vulkan/renderer/device_mesh.h"

namespace shaderlab::vulkan {

struct Attachments {
  std::vector<Texture> colors;
  Texture depth;  ///< None where its handle is 0.
  std::uint32_t layer = 0;
};

class Encoder {
 public:
  explicit Encoder(std::function<void(std::string_view)> onValidation) : device_(std::move(onValidation)) {}

  Storage& storage() { return storage_; }
  DeviceMesh upload(const Mesh& mesh, Cleanup& owner);

  void draw(const Attachments& attachments, const Draw& draw, const PipelineState& state, const Context& context,
            const DeviceMesh& mesh, std::uint32_t instances);
  void dispatch(const Draw& draw, const Context& context, const std::array<std::uint32_t, 3>& groups);
  /// Runs all that has been recorded, and waits.
  void finish();

 private:
  Pipelines& pipelinesFor(const Attachments& attachments);
  /// The draw's program, or one in `storage` that needs fewer slots. Throws where the device cannot run it.
  const LoadedProgram& programFor(const Draw& draw, std::optional<LoadedProgram>& storage);
  void bind(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline, const Layout& layout,
            const std::vector<VkDescriptorSet>& sets) const;
  VkCommandBuffer renderTo(const Attachments& attachments, bool flipY);

  Device device_;
  Storage storage_{device_};
  Bindings bindings_{device_, storage_};
  std::map<std::tuple<std::vector<VkFormat>, VkFormat, std::uint32_t>, Pipelines> pipelines_;
  std::set<std::uint64_t> checkedPrograms_;
  std::vector<VkImageView> renderingTo_;
};

}  // namespace shaderlab::vulkan
