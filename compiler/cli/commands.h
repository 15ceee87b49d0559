// What `build`, `check` and `inspect` do, once the command line is read. Each returns the exit status.
#pragma once

#include "compiler/cli/print.h"
#include "shaderlab/compiler.h"

namespace shaderlab::cli {

inline constexpr int kInputError = 1;
inline constexpr int kWrongCall = 2;

struct Request {
  std::vector<std::string> paths;
  std::string output;  ///< Empty to check.
  Format format = Format::Text;
  bool pack = false;
  bool watch = false;
  bool quiet = false;
};

int compile(const Request& request, const Options& options);
int inspect(const std::string& path, View view, const Options& options);

}  // namespace shaderlab::cli
