#pragma once

#include <string>
#include <vector>

#include "shaderlab/compiler.h"

namespace shaderlab::benchmarks {

struct Inputs {
  std::vector<std::string> paths;  ///< As given.
  std::vector<std::string> shaders;
  std::string headers;  ///< For both routes.
  std::string scratch;  ///< A folder to write in.
};

/// From the command line; see main.cpp.
const Inputs& inputs();

/// To SPIR-V, GLSL and MSL, with fog and instancing.
Options usualOptions();

/// Builds with a new compiler, and gives the number of variants. Throws on an error.
std::size_t buildAll(const Options& options, const std::vector<std::string>& paths);

/// Writes a shader with a keyword set for each entry of `choices`, and gives its path. The first `distinct` sets change
/// both stages' code; the rest are tested by nothing.
std::string writeSynthetic(const std::vector<int>& choices, std::size_t distinct);

}  // namespace shaderlab::benchmarks
