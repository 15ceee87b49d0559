// A compiled shader made ready for drawing on one target: every name is a number, and every variant is indexed.
// It never changes in a way that shows, so any number of threads and materials may share it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/pipeline_state.h"
#include "shaderlab/shader.h"
#include "shaderlab/values.h"

namespace shaderlab {

struct DrawCaches;

struct LoadedUniform {
  /// What supplies the value where none has been set under `name`.
  enum class Origin : std::uint8_t { Initialiser, Keyword, LocalKeyword, TexelSize, HdrDecode, Instances };

  const Uniform* uniform = nullptr;
  Name name;
  Origin origin = Origin::Initialiser;
  Name source;  ///< The keyword, the texture, or what each instance sets.
};

struct LoadedBlock {
  const UniformBlock* block = nullptr;
  Stage stage = Stage::Vertex;
  std::vector<LoadedUniform> uniforms;
};

struct LoadedResource {
  const Resource* resource = nullptr;
  Stage stage = Stage::Vertex;
  Name name;
  std::optional<Sampling> sampling;  ///< What its sampler's name spells, if anything.
  Name sampledLike;                  ///< Otherwise, the texture whose settings apply: most often itself.
};

struct LoadedProgram {
  std::shared_ptr<const Program> program;
  std::uint64_t key = 0;  ///< A hash of its code.
  std::vector<LoadedBlock> blocks;
  std::vector<LoadedResource> resources;
  std::uint32_t maxInstances = 1;  ///< How many objects one draw can take.
};

/// Compiles a variant that a package lacks, or throws. `subshader` is -1 for the fallback.
using VariantSource = std::function<Variant(int subshader, int pass, const Keywords& enabled)>;

class LoadedPass {
 public:
  LoadedPass(const Shader& shader, Target target, int subshader, int index, const VariantSource& source);
  ~LoadedPass();
  LoadedPass(LoadedPass&&) noexcept;

  const Pass& pass() const { return *pass_; }
  /// `Always` where the pass has no such tag.
  std::string_view lightMode() const;

  /// The variant for a material's and the global keywords. Throws where it was not built and cannot be compiled.
  const LoadedProgram& program(const Values& material, const Values& globals) const;
  /// Those that its source has compiled so far.
  std::vector<Variant> compiledVariants() const;

 private:
  friend class Draw;
  struct Index;
  /// A field of the render state that a property decides.
  struct DynamicState {
    StateField field;
    std::size_t target;
    Name property;
  };

  const Pass* pass_;
  PipelineState state_;
  std::vector<DynamicState> dynamicState_;
  std::vector<Name> stateProperties_;  ///< Those of `dynamicState_`, each once.
  std::unique_ptr<Index> index_;
  std::unique_ptr<DrawCaches> caches_;
};

struct LoadedSubShader {
  Tags tags;
  int lod = 0;
  int queue = 2000;
  std::vector<LoadedPass> passes;  ///< Its own, and then any that the fallback lends.

  /// The first pass of that LightMode, or that name, in any case; null where there is none.
  const LoadedPass* passFor(std::string_view lightMode) const;
  const LoadedPass* passNamed(std::string_view name) const;
};

struct LoadOptions {
  Target target = Target::Spirv;
  int maxLod = INT32_MAX;
  std::string renderPipeline;  ///< SubShaders tagged for another pipeline are passed over.
  VariantSource source;
};

class LoadedShader {
 public:
  /// Throws where the shader was not built for the target, or has no SubShader that suits.
  explicit LoadedShader(Shader shader, LoadOptions options = {});
  LoadedShader(const LoadedShader&) = delete;
  LoadedShader& operator=(const LoadedShader&) = delete;

  const Shader& shader() const { return shader_; }
  /// The same with the variants that have been compiled on demand so far, to store what a run has needed.
  Shader withCompiledVariants() const;
  const BuiltTarget& target() const { return *target_; }
  /// The SubShader to draw with.
  const LoadedSubShader& subshader() const { return subshaders_.front(); }
  /// All that suit, in order. A replacement shader chooses among them by tag.
  std::span<const LoadedSubShader> subshaders() const { return subshaders_; }
  const Property* property(Name name) const;
  /// Whether some variant has the texture's default colour in its code, for lack of samplers.
  bool isConstant(Name texture) const;

 private:
  Shader shader_;
  LoadOptions options_;
  const BuiltTarget* target_ = nullptr;
  std::vector<LoadedSubShader> subshaders_;
  std::vector<const Property*> properties_;  ///< By id.
  std::vector<Name> constantTextures_;
};

/// `Shader::renderPipeline`, unless every SubShader is tagged for some other: then the first of those.
std::string onlyPipelineOf(const Shader& shader);

/// Loads a package's folder or file.
std::shared_ptr<const LoadedShader> loadShader(const std::string& path, LoadOptions options = {});

}  // namespace shaderlab
