// What the functions of one translation share, and add to as they are written.
#pragma once

#include <set>

#include "compiler/graph/spelling.h"

namespace shaderlab::graph {

struct Line {
  std::string text;
  Origin origin = {};
};
using Lines = std::vector<Line>;

/// The function that was written for one way of using a sub-graph.
struct SubGraphFunction {
  std::string name;
  std::vector<std::size_t> parameters;  ///< The inputs that it reads.
  std::vector<Type> results;
};

struct Program {
  const Environment& environment;
  const Graph& graph;
  std::string folder;  ///< Of the graph's file.

  std::set<std::string> defines = {};
  std::vector<Input> textures = {};  ///< Those that nodes hold, as hidden properties.
  std::set<std::string> samplers = {};
  std::map<std::string, const Block*> interpolators = {};
  bool hasVertexStage = false;
  Lines includes = {};
  Lines functions = {};  ///< Each after those that it calls.

  std::map<std::string, Graph> subGraphs = {};                     ///< By path.
  std::map<std::string, SubGraphFunction> subGraphFunctions = {};  ///< By path and use.
  std::map<std::string, std::string> customFunctions = {};         ///< Their names, by their text.
  std::set<std::string> names = {};                                ///< Of functions and properties.
  std::map<std::string, int> repeats = {};                         ///< Of each name that `claim` was given.
  std::vector<const Graph*> open = {};                             ///< The sub-graphs that are being written.
  std::size_t depth = 0;
  std::size_t steps = 0;

  /// The name, with a number if it is taken.
  std::string claim(const std::string& name);
  /// Code for a value that no edge brings. Declares its texture or sampler.
  std::string constant(const Value& value, const Origin& origin);
};

/// The lines of the Properties block.
Lines writeProperties(const Program& program);
/// Keywords' pragmas, and the macros that the target's headers read.
Lines writeDirectives(const Program& program);
Lines writeUniforms(const Program& program);

/// Code that reads a property of the main graph.
std::string readProperty(Program& program, const Input& property, const Origin& origin);
/// `_QUALITY_HIGH`.
std::string keywordOf(const Input& keyword, const Input::Entry& entry);
bool isEnum(const Input& keyword);
bool isDynamicBranch(const Input& keyword);

}  // namespace shaderlab::graph
