#include "compiler/fixed_function/fixed_function.h"

#include <algorithm>
#include <array>

#include "compiler/fixed_function/stages.h"
#include "compiler/support/macro_writer.h"

namespace shaderlab::fixed_function {
namespace {

/// In the order of `FogMode`.
constexpr std::array<std::string_view, 5> kFogModes = {"FOG_GLOBAL", "FOG_OFF", "FOG_LINEAR", "FOG_EXP", "FOG_EXP2"};

constexpr std::string_view kVertexColor = "v.color";

/// Whether a value is anything but a literal zero.
bool mayBeOn(const StateValue& value) { return value.number != 0 || !value.property.empty(); }

/// The primary colour while lighting is off.
std::string unlitColor(const sl::FixedFunction& commands, Values& values) {
  const bool bound = std::ranges::count(commands.channels, "color", &sl::ChannelBinding::target) != 0;
  if (bound || commands.colorMaterial != sl::ColorMaterial::None) return std::string(kVertexColor);
  return commands.color ? values.color(*commands.color) : "1";
}

void describeLighting(const sl::FixedFunction& commands, Values& values, MacroWriter& macros) {
  if (!mayBeOn(commands.lighting)) return;
  const auto colorUnless = [&](sl::ColorMaterial replaced, const sl::ColorValue& color) {
    return commands.colorMaterial == replaced ? std::string(kVertexColor) : values.color(color);
  };
  const sl::FixedMaterial& material = commands.material;
  macros.define("LIGHTING", values.number(commands.lighting));
  macros.define("SEPARATE_SPECULAR", values.number(commands.separateSpecular));
  macros.define("AMBIENT", colorUnless(sl::ColorMaterial::AmbientAndDiffuse, material.ambient));
  macros.define("DIFFUSE", colorUnless(sl::ColorMaterial::AmbientAndDiffuse, material.diffuse));
  macros.define("EMISSION", colorUnless(sl::ColorMaterial::Emission, material.emission));
  macros.define("SPECULAR", values.color(material.specular));
  macros.define("SHININESS", values.number(material.shininess));
}

void describeFog(const sl::FixedFog& fog, Values& values, MacroWriter& macros) {
  macros.flag(kFogModes[static_cast<std::size_t>(fog.mode)]);
  if (fog.color) macros.define("FOG_COLOR", values.color(*fog.color));
  if (fog.density) macros.define("FOG_DENSITY", values.number(*fog.density));
  if (fog.range) {
    macros.define("FOG_START", values.number(fog.range->front()));
    macros.define("FOG_END", values.number(fog.range->back()));
  }
}

}  // namespace

std::string writeProgram(const sl::Pass& pass, std::span<const Property> properties) {
  const sl::FixedFunction& commands = pass.fixedFunction;
  Values values(properties);
  MacroWriter macros;
  macros.define("COLOR", unlitColor(commands, values));
  describeLighting(commands, values, macros);
  macros.define("STAGES(X)", writeStages(commands, values));
  if (mayBeOn(commands.alphaTest)) {
    macros.define("ALPHA_TEST", values.number(commands.alphaTest));
    macros.define("ALPHA_REFERENCE", values.number(commands.alphaReference));
  }
  describeFog(commands.fog, values, macros);
  macros.define("UNIFORMS", values.declarations());

  std::string pragmas = "#pragma vertex shaderlab_Vertex\n#pragma fragment shaderlab_Fragment\n";
  if (commands.fog.mode == sl::FogMode::Global) pragmas += "#pragma multi_compile_fog\n";
  return pragmas + macros.include("shaderlab/fixed_function/program.cginc");
}

}  // namespace shaderlab::fixed_function
