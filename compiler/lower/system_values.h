// The semantics that the pipeline itself gives or takes.
#pragma once

#include "compiler/lower/signature.h"

namespace shaderlab::lower {

struct SystemValue {
  enum class Form : std::uint8_t {
    Plain,
    Element,    ///< An element of an array, by the semantic's index.
    Distances,  ///< The components of all such ports, end to end in one array.
    Position,   ///< In the fragment stage, GLSL has 1/w where HLSL has w.
    Facing,     ///< 1 or -1.
  };
  std::string_view semantic;
  unsigned stages;  ///< A bit for each `Stage`.
  std::string_view builtin;
  Scalar scalar;
  std::uint8_t components;
  Form form = Form::Plain;
  Feature feature = Feature::None;
};

/// Null where the stage has none of that name.
const SystemValue* findSystemInput(Stage stage, const Port& port);
const SystemValue* findSystemOutput(Stage stage, const Port& port);

}  // namespace shaderlab::lower
