// Makes each distinct stage's code once for each target, however many variants, passes and files have it.
#pragma once

#include <memory>

#include "compiler/backend/spirv.h"
#include "compiler/glsl/write.h"
#include "compiler/support/hash.h"
#include "compiler/support/memo.h"
#include "shaderlab/shader.h"

namespace shaderlab::backend {

/// Safe on any thread.
class Backend {
 public:
  explicit Backend(const CodeOptions& options) : options_(options) {}

  struct UniqueStage {
    glsl::StageSource source;
    Hash hash;
  };
  const UniqueStage& intern(glsl::StageSource source);

  /// The version of the target's language that the stages of one program share. Where it is 0, the reason is what
  /// the target, at the version that the options ask for, lacks.
  lower::Features::Need versionFor(std::span<const UniqueStage* const> stages, Target target) const;

  const Outcome<std::shared_ptr<const Module>>& moduleFor(const UniqueStage& stage, Target target,
                                                          std::uint32_t version);

 private:
  Outcome<Module> make(const UniqueStage& stage, Target target, std::uint32_t version);

  const CodeOptions& options_;
  Memo<Hash, UniqueStage> stages_;
  Memo<const UniqueStage*, Outcome<Words>> spirv_;
  Memo<Hash, Outcome<std::shared_ptr<const Module>>> modules_;
};

}  // namespace shaderlab::backend
