#include <algorithm>

#include "compiler/wgsl/spelling.h"

namespace shaderlab::wgsl {
namespace {

using ir::Expr;
using ir::Role;
using ir::TextureAction;

std::string_view functionFor(const Expr* call) {
  const auto has = [&](Role role) { return call->operand(role) != nullptr; };
  switch (call->texture.action) {
    case TextureAction::Gather: return has(Role::Compare) ? "textureGatherCompare" : "textureGather";
    case TextureAction::Load: return "textureLoad";
    case TextureAction::Store: return "textureStore";
    default:
      if (has(Role::Compare)) return has(Role::Level) ? "textureSampleCompareLevel" : "textureSampleCompare";
      return has(Role::Level)  ? "textureSampleLevel"
             : has(Role::Bias) ? "textureSampleBias"
             : has(Role::Ddx)  ? "textureSampleGrad"
                               : "textureSample";
  }
}

void writeQuery(Spelling& spelling, const Expr* call, const std::string& texture, std::string& out) {
  if (call->texture.action != TextureAction::Size) {
    out += (call->texture.action == TextureAction::Levels ? "i32(textureNumLevels(" : "i32(textureNumSamples(") +
           texture + "))";
    return;
  }
  const bool hasLayers = call->type->components == 3 && call->texture.shape != TextureShape::Volume;
  out += spelling.type(call->type) + (hasLayers ? "(vec3u(" : "(") + "textureDimensions(" + texture;
  if (const Expr* level = call->operand(Role::Level)) writeExpression(spelling, level, out += ", ", Position::Argument);
  out += hasLayers ? "), textureNumLayers(" + texture + ")))" : "))";
}

/// The layer is an argument of its own, and whole.
void writeCoordinate(Spelling& spelling, const Expr* coordinate, TextureShape shape, std::string& out) {
  const unsigned axes = ir::axisCount(shape);
  if (ir::coordinateCount(shape) == axes) return writeExpression(spelling, coordinate, out, Position::Argument);
  const bool rounds = isFloating(coordinate->type->scalar);
  std::string whole;
  writeExpression(spelling, coordinate, whole, Position::Object);
  out += whole + (axes == 2 ? ".xy, " : ".xyz, ") + (rounds ? "i32(round(" : "") + whole + (axes == 2 ? ".z" : ".w") +
         (rounds ? "))" : "");
}

}  // namespace

void writeTextureCall(Spelling& spelling, const Expr* call, std::string& out) {
  const std::vector<lower::ResourceVariable>& resources = spelling.program.resources;
  const auto entry = std::ranges::find_if(resources, [&](const auto& resource) { return resource.serves(call); });
  const auto& [texture, sampler] = spelling.textures[entry - resources.begin()];
  const TextureAction action = call->texture.action;
  if (action >= TextureAction::Size) return writeQuery(spelling, call, texture, out);

  const bool compares = call->operand(Role::Compare) != nullptr;
  out.append(functionFor(call)).append("(");
  if (action == TextureAction::Gather && !compares) out += std::to_string(call->texture.channel) + ", ";
  out += texture + ", " + (needsSampler(action) ? sampler + ", " : "");
  writeCoordinate(spelling, call->operand(Role::Coordinate), call->texture.shape, out);
  for (const Role role :
       {Role::Compare, Role::Level, Role::Bias, Role::Ddx, Role::Ddy, Role::Offset, Role::Sample, Role::Value}) {
    // A comparison's level is always 0.
    if (call->operand(role) != nullptr && !(compares && role == Role::Level))
      writeExpression(spelling, call->operand(role), out += ", ", Position::Argument);
  }
  out += ')';
}

}  // namespace shaderlab::wgsl
