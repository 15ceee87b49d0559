// Unity's text materials, and the .meta files that tie assets together.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/diagnostic.h"
#include "shaderlab/keywords.h"

namespace shaderlab {

struct MaterialFile {
  struct TextureSlot {
    std::string guid;  ///< Empty where the slot is unset.
    std::array<float, 2> tiling = {1, 1};
    std::array<float, 2> offset = {};
  };

  std::string shaderGuid;
  std::int64_t shaderFileId = 0;  ///< Says which, where the GUID is `kBuiltinAssetsGuid`.
  Keywords keywords;              ///< Sorted.
  bool instancing = false;
  int queue = -1;  ///< -1 defers to the shader.
  std::map<std::string, std::string> tags;
  std::vector<std::string> disabledPasses;  ///< LightModes.
  std::map<std::string, double> numbers;
  std::map<std::string, std::array<float, 4>> vectors;  ///< Colours too.
  std::map<std::string, TextureSlot> textures;
};

inline constexpr std::string_view kBuiltinAssetsGuid = "0000000000000000f000000000000000";

/// Reads a `.mat` file's bytes. Gives nothing, and an error with the code `material`, for a binary or broken one.
std::optional<MaterialFile> parseMaterial(const std::string& path, std::string_view bytes, Diagnostics& diagnostics);

/// A material's `shaderGuid` without parsing the rest, for sifting a project's materials. Empty where there is none.
std::string_view shaderGuidOf(std::string_view materialBytes);

/// The GUID that a `.meta` file gives its asset. Empty where there is none.
std::string_view guidOf(std::string_view metaBytes);

/// The numbers among a `.meta` file's import settings, by their innermost key. Nothing for a broken file.
std::optional<std::map<std::string, double>> importSettingsOf(std::string_view metaBytes);

}  // namespace shaderlab
