// What the compilations of one `Compiler` share. Everything in it is computed once and safe on any thread.
#pragma once

#include <optional>

#include "compiler/backend/backend.h"
#include "compiler/preprocess/unit.h"
#include "compiler/project/queries.h"
#include "compiler/support/thread_pool.h"

namespace shaderlab {

class Document;

/// The stages of one variant in Vulkan GLSL. Empty where it has errors.
using LinkedStages = std::vector<const backend::Backend::UniqueStage*>;

class Workspace {
 public:
  explicit Workspace(Options given);
  ~Workspace();

  const Unit& header(const PlacedFile& file);
  /// Text that the compiler wrote. Its includes are looked for as if it stood in the shader.
  const Unit& generated(const std::string& text);

  /// A .shader or .compute file, parsed. A built-in shader takes its settings from the project that borrows it.
  Document& document(const std::string& path, const Project* borrower = nullptr);

  /// For an editor, while nothing else runs: drops a file that has changed, and the documents that may refer to it.
  /// Other headers stay tokenised, and programs whose tokens are the same stay compiled.
  void forget(const std::string& path);

  /// Starts glslang on a spare core, while the front end works.
  void expectCodeGeneration();

  Conventions conventionsOf(Target target) const;

  const Options options;
  AssetDatabase world{options};
  SymbolTable symbols;
  ThreadPool pool{options.threads, options.onThreadStart};
  backend::Backend backend{options.targets, options.code};

  Memo<Hash, LinkedStages> linked;  ///< By the reachable tokens.
  Memo<Hash, backend::Outcome<std::shared_ptr<const Program>>> programs;
  Memo<Hash, const Unit*> surfaceEpilogues;

 private:
  Memo<const PlacedFile*, std::unique_ptr<const Unit>> headers_;
  Memo<std::string, const Unit*> generated_;
  Memo<std::string, std::unique_ptr<Document>> documents_;
  std::once_flag warmed_;
  std::optional<Thread> warmer_;
};

inline constexpr std::string_view kGeneratedPath = "<generated>";

}  // namespace shaderlab
