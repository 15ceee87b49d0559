// Unity's materials: from a project to the runtime's, or to files that the runtime loads. See docs/materials.md.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shaderlab/compiler.h"
#include "shaderlab/material_file.h"

namespace shaderlab {
struct UnityMaterial;
}

namespace shaderlab::assets {

/// Whether it is a `.mat` file, or an `.asset` file, which may hold materials.
bool isMaterialFile(std::string_view path);

/// What some work met, and what it depends on. A `Result` has the same.
struct ImportLog {
  Diagnostics diagnostics;
  std::vector<std::string> dependencies;  ///< The files that were read.
  std::vector<std::shared_ptr<const QueryLog>> queries;

  void append(const ImportLog& other);
};

/// A material whose shader has been found.
struct SourceMaterial {
  std::string path;
  std::string shownPath;    ///< As messages show it.
  std::string name;         ///< Its file's, or its own where it is inside another asset.
  bool isEmbedded = false;  ///< Whether it is.
  ShaderInput shader;       ///< With just this material's variants.
  ColorSpace colorSpace = ColorSpace::Linear;
  bool gammaLightIntensity = false;
  std::shared_ptr<const UnityMaterial> saved;  ///< Opaque.
};

/// A shader with the variants that some materials need.
struct MaterialGroup {
  ShaderInput shader;
  std::string name;                    ///< For its package. Other variants give another name.
  std::vector<std::size_t> materials;  ///< Their indices.
};

/// One group for each shader, and for a built-in shader one for each project.
std::vector<MaterialGroup> groupByShader(std::span<const SourceMaterial> materials);

/// The name with `_` for each byte that some file system refuses, and cut to a length that all take.
std::string safeFileName(std::string_view name);

inline constexpr std::string_view kMaterialExtension = ".material.json";
inline constexpr std::string_view kTextureFolder = "textures";

/// Like a `Compiler`, it remembers what it has read, and every method may be called from any thread.
/// Problems go to the log. A texture that cannot be had is a warning, and its property keeps its default.
class MaterialImporter {
 public:
  /// GUIDs are looked for round each material, then in the options' folders, and last in `folders`.
  explicit MaterialImporter(Options options = {}, std::span<const std::string> folders = {});
  ~MaterialImporter();

  /// The materials in a `.mat` file or another asset, without those that have errors.
  std::vector<SourceMaterial> read(const std::string& path, ImportLog& log) const;

  /// A material that sets nothing, and so has the textures that a Shader Graph names.
  SourceMaterial defaultsOf(const std::string& shader) const;

  /// The `.mat` file of that name which is nearest to a file; empty for none.
  std::string findNamed(const std::string& near, const std::string& name) const;

  /// For drawing at once. `upload` is called once for each of its images.
  Material load(const SourceMaterial& material, std::shared_ptr<const LoadedShader> shader,
                const std::function<Texture(const Image&)>& upload, ImportLog& log) const;

  /// What `write` would write, but with the project's own files for its package and textures.
  MaterialDescription describe(const SourceMaterial& material, const Shader& shader, ImportLog& log) const;

  struct Destination {
    std::string folder;
    std::string name;     ///< Under the folder, and without `kMaterialExtension`.
    std::string package;  ///< Under the folder. The caller writes it.
    /// Empty for `writeFileAtomically`.
    std::function<void(const std::string& path, std::string_view bytes)> writeFile;
  };

  /// Writes the textures that no other material has written, and then, if there is no error, the material.
  void write(const SourceMaterial& material, const Shader& shader, const Destination& destination,
             ImportLog& log) const;

  /// Calls `work` for each index, on the options' threads.
  void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::assets
