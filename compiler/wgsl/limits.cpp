#include "compiler/wgsl/limits.h"

#include <algorithm>

namespace shaderlab::wgsl {

std::vector<RaisedLimit> raisedLimitsOf(const lower::StageProgram& program) {
  const auto resources = [&](ResourceKind kind) -> std::size_t {
    return std::ranges::count(program.resources, kind, [](const auto& entry) { return entry.resource.kind; });
  };
  std::size_t sharedBytes = 0;
  for (const ir::Variable* global : program.globals)
    sharedBytes += global->storage == ir::Storage::Shared ? global->type->components * 4 : 0;
  const bool isVertex = program.stage == Stage::Vertex;
  const auto [x, y, z] = program.layout.threadGroup;
  std::vector<RaisedLimit> limits = {
      {"maxVertexAttributes", isVertex ? program.inputs.size() : 0, 16},
      {"maxInterStageShaderVariables", isVertex ? program.outputs.size() : 0, 16},
      {"maxStorageBuffersPerShaderStage", resources(ResourceKind::StorageBuffer), 8},
      {"maxStorageTexturesPerShaderStage", resources(ResourceKind::StorageTexture), 4},
      {"maxComputeInvocationsPerWorkgroup", std::size_t{x} * y * z, 256},
      {"maxComputeWorkgroupStorageSize", sharedBytes, 16384},
  };
  std::erase_if(limits, [](const RaisedLimit& limit) { return limit.needed <= limit.promised; });
  return limits;
}

}  // namespace shaderlab::wgsl
