// Makes each distinct stage's code once for each target, however many variants, passes and files have it.
#pragma once

#include <memory>

#include "compiler/backend/spirv.h"
#include "compiler/glsl/generate.h"
#include "compiler/support/hash.h"
#include "compiler/support/memo.h"
#include "shaderlab/shader.h"

namespace shaderlab::backend {

/// Safe on any thread.
class Backend {
 public:
  Backend(std::span<const Target> targets, const CodeOptions& options) : targets_(targets), options_(options) {}

  struct UniqueStage {
    std::vector<glsl::StageSource> sources;  ///< One for each dialect that the targets need.
    std::array<std::uint8_t, kTargetCount> sourceIndex = {};
    WrittenStage wgsl;
    Hash hash;

    const glsl::StageSource& glslFor(Target target) const {
      return sources[sourceIndex[static_cast<std::size_t>(target)]];
    }
    const WrittenStage& sourceFor(Target target) const { return target == Target::Wgsl ? wgsl : glslFor(target); }
  };

  /// Writes its GLSL or WGSL, unless an equal stage has been seen. Throws what `glsl::generate` throws.
  const UniqueStage& intern(const lower::StageProgram& program);

  /// The version of the target's language that the stages of one program share. Where it is 0, the reason is what
  /// the target, at the version that the options ask for, lacks.
  Features::Need versionFor(std::span<const UniqueStage* const> stages, Target target) const;

  const Outcome<std::shared_ptr<const Module>>& moduleFor(const UniqueStage& stage, Target target,
                                                          std::uint32_t version);

 private:
  Outcome<Module> make(const UniqueStage& stage, Target target, std::uint32_t version);
  Outcome<Module> compile(const glsl::StageSource& source, Target target, std::uint32_t version);

  std::span<const Target> targets_;
  const CodeOptions& options_;
  Memo<Hash, UniqueStage> stages_;
  Memo<const glsl::StageSource*, Outcome<Words>> spirv_;
  Memo<Hash, Outcome<std::shared_ptr<const Module>>> modules_;
};

}  // namespace shaderlab::backend
