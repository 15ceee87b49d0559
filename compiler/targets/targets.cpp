#include "compiler/targets/targets.h"

#include <algorithm>

#include "compiler/targets/reserved_words.h"

namespace shaderlab {
namespace {

using enum SlotClass;

/// The usual stages come first.
std::uint32_t placeOf(Stage stage) {
  constexpr std::array<std::uint32_t, kStageCount> kPlaces = {0, 3, 4, 2, 1, 0};
  return kPlaces[static_cast<std::size_t>(stage)];
}

SlotRuns oneRun(std::uint32_t first, std::uint32_t set) {
  SlotRuns runs;
  for (std::size_t i = 0; i < runs.size(); ++i) runs[i] = {static_cast<SlotClass>(i), 0, first, set};
  return runs;
}

SlotRuns vulkanSlots(Stage stage, const Reflection& /*reflection*/, BindingModel model) {
  const std::uint32_t place = placeOf(stage), set = place * 2;
  if (model == BindingModel::OneSet) return oneRun(place * 128, 0);
  if (model == BindingModel::SetPerStage) return oneRun(0, place);
  if (stage == Stage::Compute)
    return {
        {{Block, 0, 0, 2}, {Sampled, 1}, {ReadOnlyBuffer, 1}, {WritableTexture, 2, 0, 1}, {WritableBuffer, 2, 0, 1}}};
  return {{{Block, 0, 0, set + 1},
           {Sampled, 1, 0, set},
           {WritableTexture, 1, 0, set},
           {ReadOnlyBuffer, 1, 0, set},
           {WritableBuffer, 1, 0, set}}};
}

SlotRuns openGlSlots(Stage stage, const Reflection& /*reflection*/, BindingModel /*model*/) {
  const std::uint32_t first = placeOf(stage) * 4;
  // ESSL fixes storage bindings in the text, and promises only eight.
  const std::uint32_t storage = stage >= Stage::Fragment ? 0 : 4;
  return {{{Block, 0, first},
           {Sampled, 1, stage >= Stage::Fragment ? 0 : 16 + first},
           {ReadOnlyBuffer, 2, storage},
           {WritableTexture, 3, storage},
           {WritableBuffer, 2, storage}}};
}

SlotRuns metalSlots(Stage /*stage*/, const Reflection& /*reflection*/, BindingModel /*model*/) {
  return {{{Block, 0}, {Sampled, 1}, {ReadOnlyBuffer, 0}, {WritableTexture, 1}, {WritableBuffer, 0}}};
}

SlotRuns direct3dSlots(Stage /*stage*/, const Reflection& reflection, BindingModel /*model*/) {
  std::uint32_t free = 0;  // Render targets have the first `u` registers.
  for (const Attribute& output : reflection.outputs) free = std::max(free, output.location + 1);
  return {{{Block, 0}, {Sampled, 1}, {ReadOnlyBuffer, 1}, {WritableTexture, 2, free}, {WritableBuffer, 2, free}}};
}

SlotRuns webGpuSlots(Stage stage, const Reflection& /*reflection*/, BindingModel /*model*/) {
  return oneRun(0, placeOf(stage));
}

constexpr std::uint32_t kGlslVersions[] = {330, 400, 410, 420, 430, 440, 450, 460};
constexpr std::uint32_t kEsslVersions[] = {300, 310, 320};
constexpr std::uint32_t kMslVersions[] = {20100, 20200, 20300, 20400, 30000};

/// By `Target`.
constexpr TargetTraits kTargets[] = {
    {
        .macro = "SHADER_API_VULKAN",
        .shaderModel = 45,
        .blockBytes = 16384,
        .slots = vulkanSlots,
    },
    {
        .macro = "SHADER_API_GLCORE",
        .shaderModel = 35,
        .versions = kGlslVersions,
        .version = &CodeOptions::glslVersion,
        .samplers = 16,
        .blockBytes = 16384,
        .devicesHaveMoreSamplers = true,
        .usualSamplers = 32,
        .slots = openGlSlots,
    },
    {
        .macro = "SHADER_API_GLES3",
        .shaderModel = 35,
        .versions = kEsslVersions,
        .version = &CodeOptions::esslVersion,
        .samplers = 16,
        .blockBytes = 16384,
        .devicesHaveMoreSamplers = true,
        .slots = openGlSlots,
    },
    {
        .macro = "SHADER_API_METAL",
        .shaderModel = 45,
        .entryPoint = "main0",
        .versions = kMslVersions,
        .version = &CodeOptions::mslVersion,
        .samplers = 16,
        .blockBytes = kLargestBlockBytes,
        .sharesSamplers = true,
        .mistypesPaddedUniforms = true,
        .slots = metalSlots,
        .reservedWords = kMetalWords,
        .reservedGlobals = kMetalLibrary,
    },
    {
        .macro = "SHADER_API_D3D11",
        .shaderModel = 50,
        .samplers = 16,
        .blockBytes = kLargestBlockBytes,
        .sharesSamplers = true,
        .hostsInnerStages = true,
        .lacksComparingGather = true,
        .misplacesIndexedInputs = true,
        .slots = direct3dSlots,
        .reservedWords = kHlslWords,
    },
    {
        .macro = "SHADER_API_WEBGPU",
        .shaderModel = 45,
        .samplers = 16,
        .blockBytes = kLargestBlockBytes,
        .devicesHaveMoreSamplers = true,
        .slots = webGpuSlots,
    },
};
static_assert(std::size(kTargets) == kTargetCount);

SlotClass classOf(const Resource& resource) {
  if (resource.kind == ResourceKind::SampledTexture) return Sampled;
  if (resource.kind == ResourceKind::StorageTexture) return WritableTexture;
  return resource.writable ? WritableBuffer : ReadOnlyBuffer;
}

}  // namespace

const TargetTraits& traitsOf(Target target) { return kTargets[static_cast<std::size_t>(target)]; }

std::uint32_t samplerLimit(Target target, const CodeOptions& options) {
  const TargetTraits& traits = traitsOf(target);
  return traits.devicesHaveMoreSamplers && options.maxSamplers != 0 ? options.maxSamplers : traits.samplers;
}

void assignSlots(Reflection& reflection, Stage stage, Target target, BindingModel model) {
  std::array<std::uint32_t, std::tuple_size_v<SlotRuns>> counts = {};
  for (const SlotRun& run : traitsOf(target).slots(stage, reflection, model)) {
    const auto next = [&] { return Slot{run.set, run.first + counts[run.counter]++}; };
    for (UniformBlock& block : run.kind == Block ? reflection.blocks : std::span<UniformBlock>()) block.slot = next();
    for (Resource& resource : reflection.resources) {
      if (classOf(resource) == run.kind) resource.slot = next();
    }
  }
}

}  // namespace shaderlab
