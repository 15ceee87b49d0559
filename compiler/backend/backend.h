// Makes each distinct stage's code once for each target, however many variants, passes and files have it.
#pragma once

#include <atomic>
#include <memory>

#include "compiler/backend/keyed_module.h"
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

  /// The modules of a shader that this back end has made.
  KeyedModules modulesOf(const Shader& shader);
  /// Takes those of an earlier run with the same options, so that it need not make them.
  void adopt(const KeyedModules& modules);

  /// Of the code that it holds.
  std::size_t bytes() const { return bytes_; }

 private:
  std::shared_ptr<const Module> keep(const KeyedModule& made);
  Outcome<Module> make(const UniqueStage& stage, Target target, std::uint32_t version);
  Outcome<Module> compile(const glsl::StageSource& source, Target target, std::uint32_t version);

  std::span<const Target> targets_;
  const CodeOptions& options_;
  std::atomic<std::size_t> bytes_ = 0;
  Memo<Hash, UniqueStage> stages_;
  Memo<const glsl::StageSource*, Outcome<Words>> spirv_;
  Memo<Hash, Outcome<std::shared_ptr<const Module>>> modules_;
  std::mutex keysMutex_;
  std::unordered_map<const Module*, Hash> keys_;
};

}  // namespace shaderlab::backend
