// The files of stdlib/, embedded.
#pragma once

#include <span>
#include <string_view>

namespace shaderlab::stdlib {

/// Stands for stdlib/ in paths.
inline constexpr std::string_view kRoot = "<stdlib>";

struct File {
  std::string_view path;        ///< Below the root.
  std::string_view shaderName;  ///< Of a built-in shader.
  std::string_view text;
};

std::span<const File> files();

/// `path` is below the root; case does not matter.
const File* find(std::string_view path);

/// Also by the name that a legacy shader had before Unity 5: `Diffuse`.
const File* findShader(std::string_view name);

}  // namespace shaderlab::stdlib
