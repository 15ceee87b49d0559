// What an editor is told, as plain data. Paths are absolute, or begin with `stdlib::kRoot`.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shaderlab/diagnostic.h"

namespace shaderlab::editor {

/// As editors count: both from 0, and `character` in UTF-16 code units.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t character = 0;
  auto operator<=>(const Position&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

struct Range {
  Position start;
  Position end;
  bool operator==(const Range&) const = default;
};

struct Place {
  std::string path;
  Range range;
  bool operator==(const Place&) const = default;
};

struct Edit {
  Range range;
  std::string text;
};

struct Problem {
  struct Remark {
    std::string message;
    std::optional<Place> place;
    bool operator==(const Remark&) const = default;
  };
  Range range;
  Severity severity = Severity::Error;
  std::string code;
  std::string message;
  std::vector<Remark> remarks;
  bool operator==(const Problem&) const = default;
};

struct Fix {
  std::string title;
  Edit edit;
  Problem problem;
  bool isPreferred = false;
};

/// What a name stands for.
enum class Kind : std::uint8_t {
  Unknown,
  Local,
  Parameter,
  Static,
  Uniform,
  Field,
  Function,
  Type,
  Macro,
  ShaderKeyword,
  Intrinsic,  ///< A built-in function or method.
  Swizzle,
  Word,   ///< Of the language: `return`, `Cull`, a pragma's name.
  Value,  ///< Of a command, a tag or a pragma.
  Property,
  Block,  ///< A Shader, SubShader or Pass.
  File,
  Folder,
};

struct Completion {
  std::string label;
  Kind kind = Kind::Word;
  std::string detail;
};

struct Description {
  std::string code;     ///< A declaration.
  std::string comment;  ///< Plain text, with code in backticks.
};

struct Hover {
  Description description;
  Range range;
};

struct Signature {
  std::string head;  ///< Up to the `(`.
  std::vector<std::string> parameters;
  std::string comment;
};

struct SignatureHelp {
  std::vector<Signature> signatures;
  std::size_t active = 0;
  std::size_t argument = 0;
};

struct Reference {
  Place place;
  bool declares = false;
};

struct OutlineEntry {
  std::string name;
  std::string detail;
  Kind kind = Kind::Block;
  Range whole;
  Range head;
  std::vector<OutlineEntry> children;
};

/// One name to colour.
struct Highlight {
  Position start;
  std::uint32_t length = 0;
  Kind kind = Kind::Unknown;
  bool isLibrary = false;
};

}  // namespace shaderlab::editor
