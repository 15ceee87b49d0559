// A .shader file as plain data. Categories are dissolved, and each pass has its inherited state and tags.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/shaderlab/fixed_function.h"
#include "compiler/source/source_file.h"
#include "shaderlab/shader.h"

namespace shaderlab::sl {

enum class Language : std::uint8_t { Cg, Hlsl, Glsl };

/// The text between CGPROGRAM or CGINCLUDE and ENDCG, or their kin.
struct CodeBlock {
  Language language = Language::Cg;
  TextRange text;
  bool isClosed = true;  ///< Else it runs to the end of the file.
};

struct PackageRequirement {
  std::string name;      ///< A package's, or `unity`.
  std::string versions;  ///< As written; empty means any.
};

enum class PassKind : std::uint8_t {
  Pass,
  GrabPass,
  UsePass,
  Surface,  ///< A program that stands directly in a SubShader.
};

struct Pass {
  PassKind kind = PassKind::Pass;
  TextRange head;  ///< Its first word; all of a UsePass.
  std::string name;
  std::string argument;  ///< A GrabPass's texture, or a UsePass's `Shader/PASS`.
  Tags tags;             ///< Its own, over those of its SubShader and Category.
  RenderState state;
  FixedFunction fixedFunction;
  std::optional<CodeBlock> program;
  std::vector<PackageRequirement> requirements;
};

struct SubShader {
  TextRange head;
  Tags tags;
  int lod = 0;
  int queue = 2000;
  std::vector<PackageRequirement> requirements;
  std::vector<Pass> passes;
};

/// Where things are written, for lints and editors. Ranges leave out quotes and brackets.
struct Places {
  struct Block {
    TextRange head;  ///< The last word before its `{`.
    TextRange body;  ///< To the end of the file, where it has no `}`.
  };
  struct Tag {
    TextRange name;
    TextRange value;
  };

  std::vector<Block> blocks;  ///< In the order that they open.
  std::vector<Tag> tags;
  std::vector<TextRange> properties;    ///< The name of each of `Shader::properties`.
  std::vector<TextRange> propertyUses;  ///< Each `[_Name]` in a command, and each repeat of a property.
};

struct Shader {
  std::string name;
  std::vector<Property> properties;
  std::vector<CodeBlock> includes;  ///< Every CGINCLUDE and its kin, wherever it stood, in file order.
  std::vector<SubShader> subshaders;
  std::string fallback;  ///< Empty for none and for `Fallback Off`.
  TextRange fallbackName;
  std::string customEditor;
  std::map<std::string, std::string> dependencies;
  Places places;
};

/// Reads a file. The result is whole only if no error was added to `diagnostics`. Otherwise it has the commands that
/// could be read and every program, if need be in a bare pass of a last SubShader. Safe on any thread.
Shader parse(const SourceFile& file, Diagnostics& diagnostics);

/// Whether a version such as `10.2.1` is among a requirement's: `10.2` and later, `[10.2]`, or `[8.0,9.0);[10.1,)`.
bool satisfies(std::string_view version, std::string_view versions);

}  // namespace shaderlab::sl
