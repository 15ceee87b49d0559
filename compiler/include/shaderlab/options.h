// Everything that a compilation can be told.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shaderlab/diagnostic.h"
#include "shaderlab/keywords.h"
#include "shaderlab/target.h"

namespace shaderlab {

/// Where the compiler reads files. Paths are UTF-8 with forward slashes. Called from several threads at once.
class FileSystem {
 public:
  struct Entry {
    std::string name;
    bool isFolder = false;
  };

  virtual ~FileSystem() = default;
  /// The file's bytes, or nothing where there is no such file.
  virtual std::optional<std::string> read(const std::string& path) const = 0;
  /// At least the first `size` of them, where it has as many.
  virtual std::optional<std::string> readStart(const std::string& path, std::size_t /*size*/) const {
    return read(path);
  }
  /// What a folder holds, in any order; nothing where there is no such folder.
  virtual std::vector<Entry> list(const std::string& folder) const = 0;
  /// The path from the root, without `.` or `..`.
  virtual std::string absolute(const std::string& path) const;
  /// The same with links followed, for `Options::allowedFolders`.
  virtual std::string real(const std::string& path) const { return absolute(path); }
};

/// The operating system's files.
std::shared_ptr<const FileSystem> diskFiles();

/// The given files, by path, and no others.
std::shared_ptr<const FileSystem> memoryFiles(std::map<std::string, std::string> files);

enum class VariantMode : std::uint8_t {
  None,   ///< Passes and keyword sets only, for `Compiler::buildVariant` to fill.
  First,  ///< The default material's.
  Used,   ///< What Unity would ship.
  All,
};

/// How resources get their sets and bindings in SPIR-V.
enum class BindingModel : std::uint8_t { OneSet, SetPerStage, Sdl3 };

/// Overrides of Unity's conventions, applied to every target.
struct ConventionOptions {
  std::optional<bool> reversedZ;
  std::optional<bool> topLeftOrigin;
  bool flipY = false;
  bool counterClockwise = false;
  bool rightHanded = false;
};

struct CodeOptions {
  std::uint32_t glslVersion = 0;  ///< 0: the lowest, from 330, that holds the program.
  std::uint32_t esslVersion = 0;  ///< 0: the lowest, from 300.
  std::uint32_t mslVersion = 0;   ///< 0: the lowest, from 20100 (MSL 2.1).
  bool mslForIos = false;
  bool plainUniforms = false;     ///< GLSL and ESSL declare uniforms outside blocks.
  bool reducedPrecision = false;  ///< `half` and `fixed` values may be computed with 16 bits.
  bool optimizeSpirv = false;
  bool stripSpirv = false;
  BindingModel bindings = BindingModel::OneSet;
  ConventionOptions conventions;
  std::uint32_t maxSamplers = 0;    ///< In a GLSL, ESSL or WGSL stage. 0: the 16 that their APIs promise.
  std::uint32_t maxBlockBytes = 0;  ///< Of a uniform block. 0: what each target's API promises.
};

struct VariantOptions {
  VariantMode mode = VariantMode::Used;
  std::vector<std::string> features;   ///< Of `fog`, `instancing`, `lightmaps` and `skinning`.
  Keywords pinned;                     ///< Enabled in every variant that can have them.
  Keywords varied;                     ///< Built both off and on; `toggles` stands for all that properties drive.
  Keywords stripped;                   ///< Enabled in no variant.
  std::vector<std::string> passes;     ///< Names or LightModes of the only passes to build; empty means all.
  std::vector<std::string> materials;  ///< `.mat` files whose keywords count as used.
  std::uint64_t limit = 4096;          ///< Of variants in a pass.
};

struct Options {
  std::vector<Target> targets = {Target::Spirv};
  VariantOptions variants;
  CodeOptions code;

  std::vector<std::string> includeFolders;
  std::vector<std::string> defines;             ///< `NAME` or `NAME=VALUE`.
  std::map<std::string, std::string> packages;  ///< Package name to folder.
  std::string stdlibFolder;                     ///< Headers to use in place of the built-in ones.
  std::vector<std::string> allowedFolders;      ///< Where not empty, an include outside these is an error.
  std::optional<ColorSpace> colorSpace;         ///< Unset: the enclosing Unity project's, else linear.
  std::optional<std::uint32_t> unityVersion;    ///< Unset: the enclosing Unity project's, else 202230.
  std::string urpVersion;                       ///< That the stand-in follows, as `14` or `17.1`. Empty: the project's.

  std::vector<std::string> warnings;          ///< What follows each `-W`: `all`, a code, or `no-` and a code.
  std::vector<std::string> warningsAsErrors;  ///< Diagnostic codes; `all` stands for every warning.
  unsigned threads = 0;                       ///< 0: one a core.
  std::function<void()> onThreadStart;        ///< Runs first on each thread that the compiler starts.
  std::string cacheFolder;                    ///< Empty: no disk cache.
  std::uint64_t cacheLimit = 4ULL << 30;      ///< In bytes. What was used longest ago goes first.
  std::shared_ptr<const FileSystem> files;    ///< Null: `diskFiles()`.
};

/// Whether the options leave the warnings of that kind on.
bool warnsOf(const Options& options, DiagnosticKind kind);

}  // namespace shaderlab
