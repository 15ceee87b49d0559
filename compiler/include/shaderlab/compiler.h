// The compiler as a library.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shaderlab/diagnostic.h"
#include "shaderlab/options.h"
#include "shaderlab/shader.h"

namespace shaderlab {

struct QueryLog;

struct Result {
  std::optional<Shader> shader;  ///< Absent where there was an error.
  Diagnostics diagnostics;
  std::vector<std::string> dependencies;    ///< The files that were read, sorted.
  std::shared_ptr<const QueryLog> queries;  ///< Opaque: what must still be so for the result to be current.
};

/// A shader, with what it is built for.
struct ShaderInput {
  std::string path;
  /// For a built-in shader: a folder of the Unity project whose settings and materials count. May be empty.
  std::string projectFolder;
  std::vector<Keywords> materials;    ///< What each of some more materials enables.
  std::vector<std::string> textures;  ///< The properties that any of them sets.
  bool onlyMaterials = false;         ///< Leaves out the default material and the project's.
  bool operator==(const ShaderInput&) const = default;
};

/// A pass of the shader that `Compiler::build` returned.
struct PassAddress {
  static constexpr int kFallback = -1;
  int subshader = 0;  ///< An index, or `kFallback`.
  int pass = 0;
  bool operator==(const PassAddress&) const = default;
};

struct VariantResult {
  std::optional<Variant> variant;  ///< Absent where there was an error.
  Diagnostics diagnostics;
};

/// What `Compiler::inspect` shows. Those from `Source` on are of each pass's default variant, for the first target.
enum class View : std::uint8_t {
  Summary,  ///< Properties, passes, render state and variant counts.
  Json,     ///< The same in the manifest's schema.
  Source,   ///< The code that the entry points reach, preprocessed; a surface shader's generated code included.
  Ir,
  Glsl,       ///< The Vulkan GLSL that glslang is given.
  Passes,     ///< The IR after each pass that changes it.
  ShaderLab,  ///< The text that a Shader Graph becomes; of any other file, its own.
};

struct Inspection {
  std::string text;
  Diagnostics diagnostics;
};

/// How many variants a shader has, over all its passes.
struct VariantCounts {
  double toBuild = 0;
  double declared = 0;
  /// For each keyword set, as its pragma: how many fewer would be built if it had one choice.
  std::map<std::string, double> bySet;
  Diagnostics diagnostics;
};

/// Compiles `.shader`, `.shadergraph` and `.compute` files. Every method may be called from any thread at once.
/// A compiler remembers what it has read: make a new one to see edits.
/// The path `builtin:NAME` stands for the built-in shader of that name.
class Compiler {
 public:
  explicit Compiler(Options options = {});
  ~Compiler();
  Compiler(Compiler&& other) noexcept;
  Compiler& operator=(Compiler&& other) noexcept;

  /// Compiles the variants that the options select.
  Result build(const std::string& path) const;

  /// Reports what `build` could meet with any keyword, and errors in functions that nothing calls, and lints. Makes no
  /// code.
  Result check(const std::string& path) const;

  /// Receives the result for `paths[index]`. Called from worker threads, perhaps several at once.
  using ResultHandler = std::function<void(std::size_t index, Result result)>;

  /// Lets UsePass and Fallback find these shaders by name, ahead of the project's.
  void addInputs(std::span<const std::string> paths) const;

  /// An error for each pass or keyword that the options name and none of these shaders has, and for each of `values`
  /// that is no property or uniform of any. `build` and `check` see one shader at a time, and let such a name pass.
  Diagnostics findUnmatchedOptions(std::span<const std::string> paths, std::span<const std::string> values = {}) const;

  /// `build` and `check` for many files, which share the cores. Memory does not grow with their number.
  void build(std::span<const std::string> paths, const ResultHandler& handler) const;
  void check(std::span<const std::string> paths, const ResultHandler& handler) const;
  void build(std::span<const ShaderInput> inputs, const ResultHandler& handler) const;
  void check(std::span<const ShaderInput> inputs, const ResultHandler& handler) const;

  /// Compiles the one variant of a pass that these enabled keywords select.
  VariantResult buildVariant(const std::string& path, PassAddress address, const Keywords& enabled) const;

  Inspection inspect(const std::string& path, View view = View::Summary) const;
  VariantCounts countVariants(const std::string& path) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab
