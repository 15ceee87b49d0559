// What `build`, `check` and `inspect` do, once the command line is read.
#pragma once

#include "shaderlab/compiler.h"
#include "tools/cli/print.h"

namespace shaderlab::cli {

inline constexpr int kInputError = 1;
inline constexpr int kWrongCall = 2;

struct Request {
  std::vector<std::string> paths;
  std::vector<std::string> searched;  ///< Shaders for UsePass and Fallback to find, which are not compiled.
  std::vector<std::string> excluded;  ///< Globs of files that are searched, but not compiled.
  std::string baseline;
  std::string output;  ///< Empty to check.
  std::string name;    ///< Of the only input's package or material; empty for its own.
  std::string depfile;
  std::string depfileTarget;  ///< Empty for a rule a package.
  std::size_t shard = 0;      ///< From 0.
  std::size_t shardCount = 1;
  Format format = Format::Text;
  bool materials = false;  ///< Takes the materials in folders too.
  bool updateBaseline = false;
  bool pack = false;
  bool header = false;
  bool watch = false;
  bool quiet = false;
};

/// Ends the process with the exit status or, where there are no threads, returns it.
int compile(const Request& request, Options options);
/// Returns the exit status.
int inspect(const std::string& path, View view, const Options& options);

}  // namespace shaderlab::cli
