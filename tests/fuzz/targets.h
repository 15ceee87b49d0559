// What the fuzzers run. Each takes any bytes, and aborts where a promise is broken.
#pragma once

#include <string_view>

namespace shaderlab::fuzz {

/// A .shader file, as far as its IR.
void shaderlab(std::string_view bytes);
/// Cg/HLSL, as far as its tokens.
void preprocessor(std::string_view bytes);
/// A test of tests/language, to SPIR-V and text. Whatever `check` accepts must build, and its SPIR-V must be valid.
void program(std::string_view bytes);
/// A Shader Graph, which is also its only sub-graph, as far as `check` takes it.
void graph(std::string_view bytes);
/// A manifest, in a package with the right checksum. Whatever opens must load and pack again.
void package(std::string_view bytes);
/// One of Unity's serialised files, text or binary, as far as its materials.
void serialized(std::string_view bytes);
/// A material file. Whatever opens must be written as text that opens the same, and must draw.
void material(std::string_view bytes);
/// The language server's input: as a stream, as a message, and as a file that is edited and asked of everywhere.
/// No answer may be an internal error.
void editor(std::string_view bytes);

}  // namespace shaderlab::fuzz
