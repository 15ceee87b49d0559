#include "runtime/vulkan/renderer/device_mesh.h"

#include <algorithm>
#include <cstring>

namespace shaderlab::vulkan {
namespace {

/// Every vertex has every stream, so that pipelines do not depend on meshes. Other semantics read the last two.
constexpr std::array<std::string_view, 10> kStreams = {"POSITION0", "NORMAL0",   "TANGENT0",  "COLOR0", "TEXCOORD0",
                                                       "TEXCOORD1", "TEXCOORD2", "TEXCOORD3", "floats", "integers"};
constexpr std::size_t kFirstUv = 4, kLastUv = 7, kOtherFloats = 8, kOtherIntegers = 9;
using Vertex = std::array<Vec4, kStreams.size()>;

}  // namespace

DeviceMesh uploadMesh(Storage& storage, const Mesh& mesh, Cleanup& owner) {
  validate(mesh);
  const std::size_t indexOffset = mesh.positions.size() * sizeof(Vertex);
  std::vector<std::uint32_t> indices = quadsOf(mesh);
  const auto quadIndexCount = static_cast<std::uint32_t>(indices.size());
  indices.insert(indices.begin(), mesh.indices.begin(), mesh.indices.end());
  const Texture buffer = storage.createBuffer(indexOffset + (indices.size() + 1) * sizeof(std::uint32_t), owner);
  char* bytes = storage.buffer(buffer).bytes;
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

VkVertexInputBindingDescription vertexBinding() { return {0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX}; }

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

}  // namespace shaderlab::vulkan
