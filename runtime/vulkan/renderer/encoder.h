// Records draws and dispatches. What is above it knows nothing of Vulkan's commands.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "runtime/vulkan/renderer/bindings.h"
#include "shaderlab/vulkan/mesh.h"

namespace shaderlab::vulkan {

struct Attachments {
  std::vector<Texture> colors;
  Texture depth;  ///< None where its handle is 0.
  std::uint32_t layer = 0;
};

struct DeviceMesh {
  Texture buffer;
  std::size_t indexOffset = 0;
  std::uint32_t indexCount = 0;
  std::uint32_t quadIndexCount = 0;  ///< They follow those of the triangles.
};

class Encoder {
 public:
  explicit Encoder(std::function<void(std::string_view)> onValidation) : device_(std::move(onValidation)) {}

  Storage& storage() { return storage_; }
  DeviceMesh upload(const Mesh& mesh);

  void draw(const Attachments& attachments, const Draw& draw, const PipelineState& state, const Context& context,
            const DeviceMesh& mesh, std::uint32_t instances);
  void dispatch(const Draw& draw, const Context& context, const std::array<std::uint32_t, 3>& groups);
  /// Runs all that has been recorded, and waits.
  void finish();

 private:
  Pipelines& pipelinesFor(const Attachments& attachments);
  std::uint32_t textureLimit() const;
  bool fitsTextureLimit(const LoadedProgram& program) const;
  void requireSupport(const LoadedProgram& program, const PipelineState& state) const;
  VkCommandBuffer renderTo(const Attachments& attachments, bool flipY);

  Device device_;
  Storage storage_{device_};
  Bindings bindings_{device_, storage_};
  std::map<std::tuple<std::vector<VkFormat>, VkFormat, std::uint32_t>, Pipelines> pipelines_;
  std::vector<VkImageView> renderingTo_;
};

}  // namespace shaderlab::vulkan
