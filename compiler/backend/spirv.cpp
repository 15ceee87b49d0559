#include "compiler/backend/spirv.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <spirv-tools/optimizer.hpp>

#include "compiler/backend/tidy.h"

namespace shaderlab::backend {
namespace {

constexpr std::array<EShLanguage, kStageCount> kLanguages = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                                             EShLangGeometry, EShLangFragment,    EShLangCompute};

/// Direct3D 11's limits, where glslang's defaults are lower.
const TBuiltInResource& resourceLimits() {
  static const TBuiltInResource kLimits = [] {
    TBuiltInResource limits = *GetDefaultResources();
    limits.maxGeometryOutputVertices = 1024;
    limits.maxCombinedTextureImageUnits = 1024;
    return limits;
  }();
  return kLimits;
}

}  // namespace

Outcome<Words> compileToSpirv(Stage stage, const std::string& glsl) {
  // Never finalised: another user of glslang in the process keeps its own count.
  [[maybe_unused]] static const bool kInitialised = glslang::InitializeProcess();
  const EShLanguage language = kLanguages[static_cast<std::size_t>(stage)];
  const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgSuppressWarnings);
  glslang::TShader shader(language);
  const char* text = glsl.c_str();
  shader.setStrings(&text, 1);
  shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  if (!shader.parse(&resourceLimits(), 330, false, messages)) return {{}, shader.getInfoLog()};
  glslang::TProgram program;  // Must die before the shader, whose memory it uses.
  program.addShader(&shader);
  if (!program.link(messages)) return {{}, program.getInfoLog()};

  Outcome<Words> outcome;
  glslang::SpvOptions options;
  options.disableOptimizer = true;
  spv::SpvBuildLogger logger;  // Only this says that an operation was left out.
  glslang::GlslangToSpv(*program.getIntermediate(language), outcome.value, &logger, &options);
  outcome.failure = logger.getAllMessages();
  keepVectorsWhole(outcome.value);
  return outcome;
}

void warmUp() { compileToSpirv(Stage::Vertex, "#version 330\nvoid main() {}\n"); }

Outcome<Words> optimize(const Words& words, bool forSpeed, bool strip) {
  Outcome<Words> outcome;
  spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
  std::string messages;
  optimizer.SetMessageConsumer(
      [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { messages += message; });
  if (forSpeed) optimizer.RegisterPerformancePasses();
  if (strip) optimizer.RegisterPass(spvtools::CreateStripDebugInfoPass());
  spvtools::OptimizerOptions options;
  options.set_run_validator(false);
  options.set_preserve_bindings(true);  // The reflection lists them all.
  if (!optimizer.Run(words.data(), words.size(), &outcome.value, options))
    outcome.failure = "the optimiser failed: " + messages;
  return outcome;
}

}  // namespace shaderlab::backend
