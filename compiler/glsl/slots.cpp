#include "compiler/glsl/slots.h"

namespace shaderlab::glsl {
namespace {

/// What gets a slot, in the order in which a shared counter numbers it.
enum Class : std::uint8_t { kBlock, kSampled, kReadOnlyBuffer, kImage, kWritableBuffer, kClassCount };

struct Convention {
  std::array<std::uint32_t, kClassCount> set;
  std::array<std::uint32_t, kClassCount> counter;  ///< Classes with the same counter share a run of bindings.
  std::array<std::uint32_t, kClassCount> first;    ///< By counter.
};

Convention conventionOf(Stage stage, Target target, BindingModel model) {
  constexpr std::array<std::uint32_t, kStageCount> kPlaces = {0, 3, 4, 2, 1, 0};  // The usual stages first.
  const std::uint32_t place = kPlaces[static_cast<std::size_t>(stage)];
  switch (target) {
    case Target::Msl: return {{}, {0, 1, 0, 1, 0}, {}};
    case Target::Hlsl: return {{}, {0, 1, 1, 2, 2}, {}};
    case Target::Glsl:
    case Target::Essl: {
      // ESSL fixes storage bindings in the text, and promises only eight.
      const std::uint32_t storage = stage >= Stage::Fragment ? 0 : 4;
      return {{}, {0, 1, 2, 3, 2}, {place * 4, stage >= Stage::Fragment ? 0 : 16 + place * 4, storage, storage}};
    }
    case Target::Spirv: break;
  }
  if (model == BindingModel::OneSet) return {{}, {}, {place * 128}};
  if (model == BindingModel::SetPerStage) return {{place, place, place, place, place}, {}, {}};
  if (stage == Stage::Compute) return {{2, 0, 0, 1, 1}, {0, 1, 1, 2, 2}, {}};
  return {{place * 2 + 1, place * 2, place * 2, place * 2, place * 2}, {0, 1, 1, 1, 1}, {}};
}

Class classOf(const Resource& resource) {
  if (resource.kind == ResourceKind::SampledTexture) return kSampled;
  return resource.kind == ResourceKind::StorageTexture ? kImage : resource.writable ? kWritableBuffer : kReadOnlyBuffer;
}

}  // namespace

void assignSlots(Reflection& reflection, Stage stage, Target target, BindingModel model) {
  Convention convention = conventionOf(stage, target, model);
  const auto next = [&](Class kind) {
    return Slot{convention.set[kind], convention.first[convention.counter[kind]]++};
  };
  for (UniformBlock& block : reflection.blocks) block.slot = next(kBlock);
  for (const Class kind : {kSampled, kReadOnlyBuffer, kImage, kWritableBuffer}) {
    for (Resource& resource : reflection.resources) {
      if (classOf(resource) == kind) resource.slot = next(kind);
    }
  }
}

}  // namespace shaderlab::glsl
