// What a program's pragmas say.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "compiler/preprocess/unit.h"
#include "compiler/source/reporter.h"
#include "compiler/variants/capabilities.h"
#include "shaderlab/keywords.h"
#include "shaderlab/target.h"

namespace shaderlab {

/// A pragma's words after its name, split at spaces.
struct PragmaWords {
  std::vector<std::string> words;
  Span span;
};

struct Pragmas {
  /// By stage; a null symbol where there is none.
  std::array<Token, kStageCount> entries = {};
  std::vector<PragmaWords> kernels;
  PragmaWords surface;

  std::vector<Requirement> requirements;  ///< Of `target` and `require`.
  std::vector<KeywordSet> keywordSets;
  Keywords skippedKeywords;
  std::vector<std::string> onlyRenderers;
  std::vector<std::string> excludeRenderers;
  std::vector<std::string> defines;  ///< `NAME` or `NAME=VALUE`, from `instancing_options`.

  const Token& entry(Stage stage) const { return entries[static_cast<std::size_t>(stage)]; }
};

/// Of `target` and `require`, and what the program's stages need.
std::vector<Requirement> requirementsOf(const Pragmas& pragmas);

/// Every pragma that Unity or its compilers know, sorted.
const std::vector<std::string>& pragmaNames();
/// Whether the name begins as `multi_compile` or one of its kin does.
bool declaresKeywords(std::string_view pragma);

/// Like Unity, passes over pragmas and options that it does not know.
Pragmas readPragmas(std::span<const Item* const> items, Reporter& reporter);

}  // namespace shaderlab
