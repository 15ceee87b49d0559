// Types, numbers and users' names as shader code.
#pragma once

#include "compiler/graph/model.h"

namespace shaderlab::graph {

/// An expression that needs no brackets round it.
struct Operand {
  std::string code;
  Type type = Type::Unknown;
};

std::string_view nameOf(Type type);
/// Of a texture or sampler, without Unity's struct round it.
std::string_view bareNameOf(Type type);

/// The shortest that reads back the same, and never as an integer.
std::string numeral(float number);
/// Of a number, vector, matrix or gradient.
std::string literal(const Value& value);
/// As Unity converts along an edge: scalars spread, and vectors are cut, or filled with (0, 1). Nothing if it cannot.
std::optional<std::string> convert(const Operand& operand, Type type);
/// With brackets, if it is a number.
std::string beforeDot(const std::string& code);

bool isNamePart(char c);
bool isName(std::string_view text);
/// `SampleTexture2D`, from `Sample texture 2D`. It may be empty, or start with a digit.
std::string joinWords(std::string_view label);
/// The label as a ShaderLab string or a comment can hold it.
std::string plainText(std::string_view label);

}  // namespace shaderlab::graph
