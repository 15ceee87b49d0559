// Only `main` touches a stage's inputs and outputs. So the inputs are its parameters, which WGSL's analysis of
// uniformity can follow, and the outputs are locals that it returns.
#include <fmt/format.h>

#include "compiler/wgsl/spelling.h"

namespace shaderlab::wgsl {
namespace {

using ir::Builtin;
using ir::Modifier;

struct BuiltinForm {
  Builtin builtin;
  std::string_view name;
  std::string_view type;
  std::string_view conversion;  ///< An input to the IR's type, or an output from it.
  std::string_view local;       ///< The IR's type of an output.
};

constexpr BuiltinForm kBuiltins[] = {
    {Builtin::VertexIndex, "vertex_index", "u32", "i32({})"},
    {Builtin::InstanceIndex, "instance_index", "u32", "i32({})"},
    {Builtin::PixelPosition, "position", "vec4f", "{}"},
    {Builtin::FrontFacing, "front_facing", "bool", "{}"},
    {Builtin::SampleIndex, "sample_index", "u32", "i32({})"},
    {Builtin::CoverageIn, "sample_mask", "u32", "array(i32({}))"},
    {Builtin::Thread, "global_invocation_id", "vec3u", "{}"},
    {Builtin::Group, "workgroup_id", "vec3u", "{}"},
    {Builtin::ThreadInGroup, "local_invocation_id", "vec3u", "{}"},
    {Builtin::IndexInGroup, "local_invocation_index", "u32", "{}"},
    {Builtin::ClipPosition, "position", "vec4f", "{}", "vec4f"},
    {Builtin::Depth, "frag_depth", "f32", "{}", "f32"},
    {Builtin::CoverageOut, "sample_mask", "u32", "u32({}[0])", "array<i32, 1>"},
};

std::string declarationOf(Spelling& spelling, const lower::InterfaceVariable& entry) {
  const ir::Modifiers modifiers = entry.variable->modifiers;
  const std::string_view kind = modifiers.has(Modifier::NoInterpolation) ? "flat"
                                : modifiers.has(Modifier::NoPerspective) ? "linear"
                                                                         : "perspective";
  const std::string_view where = modifiers.has(Modifier::Centroid) ? ", centroid"
                                 : modifiers.has(Modifier::Sample) ? ", sample"
                                                                   : "";
  return fmt::format("@location({}) {}{}: {}", entry.location,
                     modifiers.bits != 0 ? fmt::format("@interpolate({}{}) ", kind, where) : "",
                     spelling.name(entry.variable), spelling.type(entry.variable->type));
}

}  // namespace

void writeEntryPoint(Spelling& spelling, std::string& out) {
  const lower::StageProgram& program = spelling.program;
  spelling.beginFunction();
  if (program.stage == Stage::Vertex) spelling.builtins.try_emplace(Builtin::ClipPosition);

  std::vector<std::string> parameters, members, results;
  std::string locals;
  if (spelling.builtins.contains(Builtin::PointSize))  // WebGPU's points are one pixel, as Direct3D's are.
    locals +=
        fmt::format("  var {}: f32;\n", spelling.builtins[Builtin::PointSize] = spelling.claimLocal("point_size"));
  for (const BuiltinForm& form : kBuiltins) {
    if (!spelling.builtins.contains(form.builtin)) continue;
    const std::string name = spelling.claimLocal(form.name);
    const std::string converted = fmt::format(fmt::runtime(form.conversion), name);
    const bool isInput = form.local.empty();
    (isInput ? parameters : members).push_back(fmt::format("@builtin({}) {}: {}", form.name, name, form.type));
    spelling.builtins[form.builtin] = isInput ? converted : name;
    if (isInput) continue;
    locals += fmt::format("  var {}: {};\n", name, form.local);
    results.push_back(converted);
    // A later pass must find the very depths that an earlier one wrote.
    if (form.builtin == Builtin::ClipPosition) members.back().insert(0, "@invariant ");
  }
  for (const lower::InterfaceVariable& input : program.inputs) parameters.push_back(declarationOf(spelling, input));
  for (const lower::InterfaceVariable& output : program.outputs) {
    members.push_back(declarationOf(spelling, output));
    results.push_back(spelling.name(output.variable));
    locals += fmt::format("  var {}: {};\n", results.back(), spelling.type(output.variable->type));
  }

  const std::string result = members.empty() ? "" : spelling.claimGlobal("StageOutput");
  if (!members.empty()) out += fmt::format("struct {} {{\n  {},\n}}\n", result, fmt::join(members, ",\n  "));
  out += fmt::format("@{}", nameOf(program.stage));
  if (program.stage == Stage::Compute)
    out += fmt::format(" @workgroup_size({})", fmt::join(program.layout.threadGroup, ", "));
  out += fmt::format("\nfn main({}){}{} {{\n{}", fmt::join(parameters, ",\n        "), members.empty() ? "" : " -> ",
                     result, locals);
  writeStatements(spelling, program.functions.back()->body, out);
  if (!members.empty()) out += fmt::format("  return {}({});\n", result, fmt::join(results, ", "));
  out += "}\n";
}

}  // namespace shaderlab::wgsl
