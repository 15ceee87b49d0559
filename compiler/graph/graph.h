// Shader Graph assets to ShaderLab text, which then takes the usual way. See docs/shader-graph.md.
//
//   read        either file format to the plain data of model.h
//   types       dynamic slots to concrete ones
//   target      a template of stdlib/graph/targets/ to the passes, and the blocks that they read
//   function    the nodes behind those blocks to lines of code, by the rows of stdlib/graph/nodes/
#pragma once

#include <functional>

#include "compiler/source/source_file.h"

namespace shaderlab::graph {

inline constexpr std::string_view kExtension = ".shadergraph";

/// A file that a graph refers to.
struct Asset {
  std::string path;                  ///< Absolute.
  const SourceFile* file = nullptr;  ///< It outlives the translation.
  std::string problem;               ///< Why there is no `file`.
};

struct Environment {
  /// Finds a sub-graph or a Custom Function's file, by its GUID or by its path in the project.
  std::function<Asset(const std::string& reference)> load;
  bool prefersBuiltin = false;  ///< Where a graph has targets for both pipelines.
};

/// The part of a graph that a line of text was written for.
struct Origin {
  const SourceFile* file = nullptr;  ///< Null for a line of a template.
  TextRange range;
  std::string what;  ///< As a message names it: "node `Multiply`".
};

struct Translation {
  std::string text;             ///< Empty after an error.
  std::vector<Origin> origins;  ///< One for each line.
};

Translation translate(const Asset& graph, const Environment& environment, Diagnostics& diagnostics);

/// Moves what points into the text, whose file is called `textPath`, to the graph. A note keeps the line of text.
void relocate(Diagnostics& diagnostics, std::string_view textPath, const std::vector<Origin>& origins);

}  // namespace shaderlab::graph
