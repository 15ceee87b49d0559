// Typed IR to the subset of it that GLSL can say directly.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/lower/features.h"
#include "compiler/source/reporter.h"
#include "shaderlab/reflection.h"

namespace shaderlab::lower {

/// An attribute, a value passed between stages, or a colour output.
struct InterfaceVariable {
  const ir::Variable* variable = nullptr;  ///< Its modifiers say how it is interpolated.
  std::string semantic;
  std::uint32_t location = 0;
  bool perVertex = false;  ///< An array with an element for each vertex of a primitive or patch.
  bool perPatch = false;
};

struct ResourceVariable {
  const ir::Variable* variable = nullptr;
  Resource resource;
  bool isRead = false;       ///< Storage textures only,
  bool isWritten = false;    ///< as is this.
  bool signedWords = false;  ///< A buffer's words are `int`, for signed atomics; else `uint`.
};

struct Constant {
  const ir::Variable* variable = nullptr;
  const ir::Expr* value = nullptr;
};

/// One stage. Once lowered, `functions` hold only what `main`, the last of them, reaches; callees come first.
struct StageProgram {
  Stage stage = Stage::Vertex;
  ir::Module* module = nullptr;
  const ir::Function* entry = nullptr;
  Reporter* reporter = nullptr;

  std::vector<ir::Function*> functions;
  std::vector<Constant> constants;
  std::vector<const ir::Variable*> globals;  ///< Static or shared.
  std::vector<std::vector<const ir::Variable*>> blocks;
  std::vector<ResourceVariable> resources;
  std::vector<InterfaceVariable> inputs;
  std::vector<InterfaceVariable> outputs;
  std::vector<std::string> declarations;  ///< Of the stage as a whole: `layout(triangles) in;`.
  std::uint32_t patchSize = 0;
  std::array<std::uint32_t, 3> threadGroup = {};
  std::size_t branches = 0;  ///< Loops and labels too.
  Features features;
};

/// Textures by name, each with the one colour that it is known to have.
using FixedTextures = std::vector<std::pair<std::string, std::array<float, 4>>>;

struct LoweringOptions {
  bool flipY = false;
  bool reducedPrecision = false;
  FixedTextures fixedTextures;
};

/// Links the stages, given in pipeline order with their first four fields set, and lowers each. What is wrong with
/// a stage as a whole, such as recursion or a missing semantic, is found here: it reports and throws `Abandoned`.
void lowerProgram(std::span<StageProgram> stages, const LoweringOptions& options,
                  const std::function<void(const StageProgram&)>& afterEachPass = {});

}  // namespace shaderlab::lower
