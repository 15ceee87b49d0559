// A mesh in one buffer, and where a pipeline finds each attribute in it.
#pragma once

#include "runtime/vulkan/renderer/storage.h"
#include "shaderlab/vulkan/mesh.h"
#include "shaderlab/vulkan/pipelines.h"

namespace shaderlab::vulkan {

struct DeviceMesh {
  Texture buffer;
  std::size_t indexOffset = 0;
  std::uint32_t indexCount = 0;
  std::uint32_t quadIndexCount = 0;  ///< They follow those of the triangles.
};

/// It lasts until `owner` runs.
DeviceMesh uploadMesh(Storage& storage, const Mesh& mesh, Cleanup& owner);

VkVertexInputBindingDescription vertexBinding();
VertexStream streamOf(const Attribute& attribute);

}  // namespace shaderlab::vulkan
