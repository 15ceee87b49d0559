// What compilations share. Everything in it is computed once and safe on any thread.
#pragma once

#include "compiler/backend/backend.h"
#include "compiler/preprocess/unit.h"
#include "compiler/project/queries.h"
#include "compiler/support/thread_pool.h"

namespace shaderlab {

class Document;

/// The stages of one variant in Vulkan GLSL. Empty where it has errors.
using LinkedStages = std::vector<const backend::Backend::UniqueStage*>;

class Workspace {
  struct Lasting;
  const std::shared_ptr<Lasting> lasting_;

 public:
  explicit Workspace(Options given);
  /// With the other's options, assets and threads, but none of its text or code. A workspace only grows, so this is
  /// how a long run stays small.
  static std::shared_ptr<Workspace> after(const Workspace& other);
  ~Workspace();

  /// About the memory that it holds.
  std::size_t bytes() const;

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

  const Options& options;
  AssetDatabase& assets;
  ThreadPool& pool;
  Sources sources;
  Texts texts{options, assets.tree, sources};
  SymbolTable symbols;
  backend::Backend backend{options.targets, options.code};

  Memo<Hash, LinkedStages> linked;  ///< By the reachable tokens.
  Memo<Hash, backend::Outcome<std::shared_ptr<const Program>>> programs;
  Memo<Hash, const Unit*> surfaceEpilogues;

 private:
  explicit Workspace(Lasting& lasting);

  Memo<const PlacedFile*, std::unique_ptr<const Unit>> headers_;
  Memo<std::string, const Unit*> generated_;
  Memo<std::string, std::unique_ptr<Document>> documents_;
};

inline constexpr std::string_view kGeneratedPath = "<generated>";

}  // namespace shaderlab
