#include "runtime/vulkan/renderer/shared_slots.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "runtime/vulkan/spirv.h"

namespace shaderlab::vulkan {
namespace {

/// From a slot's set and binding to the binding that takes its place.
using Moves = std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>;

bool areFilledAlike(const Draw& draw, const LoadedResource& a, const LoadedResource& b) {
  const auto contents = [&](const LoadedResource& loaded) {
    const Resource& resource = *loaded.resource;
    const Texture texture = draw.texture(loaded.name);
    return std::tuple(loaded.stage, resource.kind, resource.slot.set, resource.shape, resource.type,
                      resource.comparison, texture.handle, texture.builtin, loaded.sampling,
                      draw.texture(loaded.sampledLike).handle);
  };
  return a.resource->kind == ResourceKind::SampledTexture && contents(a) == contents(b);
}

std::shared_ptr<const Module> withMoves(const Module& module, const Moves& moves) {
  constexpr std::uint32_t kOpDecorate = 71, kBinding = 33, kDescriptorSet = 34;
  std::vector<std::uint32_t> words = wordsOf(module);
  std::map<std::uint32_t, std::uint32_t> sets;
  forEachInstruction(words, [&](std::uint32_t opcode, std::span<std::uint32_t> operands) {
    if (opcode == kOpDecorate && operands.size() == 3 && operands[1] == kDescriptorSet) sets[operands[0]] = operands[2];
  });
  forEachInstruction(words, [&](std::uint32_t opcode, std::span<std::uint32_t> operands) {
    if (opcode != kOpDecorate || operands.size() != 3 || operands[1] != kBinding) return;
    if (const auto move = moves.find({sets[operands[0]], operands[2]}); move != moves.end()) operands[2] = move->second;
  });
  auto moved = std::make_shared<Module>(module);
  std::memcpy(moved->code.data(), words.data(), words.size() * sizeof words[0]);
  moved->id = fmt::format("{}{:x}", module.id, std::hash<std::string>()(moved->code));
  return moved;
}

}  // namespace

LoadedProgram withSharedSlots(const Draw& draw) {
  LoadedProgram shared = draw.program();
  shared.resources.clear();
  Moves moves;
  for (const LoadedResource& loaded : draw.program().resources) {
    const auto twin = std::find_if(shared.resources.begin(), shared.resources.end(),
                                   [&](const LoadedResource& kept) { return areFilledAlike(draw, kept, loaded); });
    if (twin == shared.resources.end()) {
      shared.resources.push_back(loaded);
    } else {
      moves[{loaded.resource->slot.set, loaded.resource->slot.binding}] = twin->resource->slot.binding;
    }
  }
  auto program = std::make_shared<Program>();
  std::string ids;
  for (const auto& module : shared.program->stages) ids += program->stages.emplace_back(withMoves(*module, moves))->id;
  shared.program = std::move(program);
  shared.key = std::hash<std::string>()(ids);
  return shared;
}

}  // namespace shaderlab::vulkan
