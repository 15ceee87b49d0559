// A compiled shader as stored: a folder with a manifest, or one file. See docs/package-format.md.
// Paths are UTF-8. Every failure is an `Error`.
#pragma once

#include <string>
#include <string_view>

#include "shaderlab/error.h"
#include "shaderlab/shader.h"

namespace shaderlab {

inline constexpr int kPackageFormat = 1;

std::string manifestJson(const Shader& shader);

/// The name of a module's file in a package.
std::string fileNameOf(const Module& module);

/// Writes `manifest.json` and the code, and removes the code of earlier builds. The folder holds a whole package at
/// every moment, and files that would not change are not touched.
void writeFolder(const Shader& shader, const std::string& folder);

/// The same content as one file.
std::string pack(const Shader& shader);
Shader unpack(std::string_view bytes);

/// Reads a package's folder, or a file that `pack` made.
Shader loadPackage(const std::string& path);

std::string readFile(const std::string& path);

/// Leaves the old content or the new, never a part. Makes missing folders. Does not touch a file that has these bytes.
void writeFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace shaderlab
