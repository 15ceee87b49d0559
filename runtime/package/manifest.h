// The manifest's text, to and from a shader.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "shaderlab/shader.h"

namespace shaderlab {

struct Manifest {
  std::string text;
  std::map<std::string, const Module*> files;  ///< Each piece of code once, by file name.
};

Manifest writeManifest(const Shader& shader);

/// Gives the code of a file. It is called once for each, in the order of their names, which are known to be ours.
/// It may give nothing for a target that will not be drawn.
using CodeReader = std::function<std::optional<std::string>(const std::string& name, std::uint64_t size)>;

Shader readManifest(std::string_view text, const CodeReader& readCode);

/// Sixteen hexadecimal digits.
std::string checksumOf(std::string_view bytes);

/// Whether `fileNameOf` could have made the name.
bool isCodeFileName(std::string_view name);

}  // namespace shaderlab
