// Reads `#pragma surface`, and says what must be compiled to learn more.
#include <algorithm>
#include <string_view>
#include <variant>

#include "compiler/support/spelling.h"
#include "compiler/surface/surface.h"

namespace shaderlab::surface {
namespace {

struct Option {
  std::string_view word;  ///< Ends in a colon where a name follows.
  /// What it sets. Nothing, for options of the light pre-pass renderer and others that Unity has retired.
  std::variant<std::monostate, bool Directive::*, std::string Directive::*, Blending> effect;
};

constexpr Option kOptions[] = {
    {"vertex:", &Directive::vertexFunction},
    {"finalcolor:", &Directive::finalColor},
    {"finalgbuffer:", &Directive::finalGBuffer},
    {"tessellate:", &Directive::tessellate},
    {"tessphong:", &Directive::phongWeight},
    {"alphatest:", &Directive::alphaCutoff},
    {"alpha", Blending::Automatic},
    {"alpha:auto", Blending::Automatic},
    {"alpha:blend", Blending::Fade},
    {"alpha:fade", Blending::Fade},
    {"alpha:premul", Blending::Premultiplied},
    {"decal:add", Blending::DecalAdd},
    {"decal:blend", Blending::DecalBlend},
    {"keepalpha", &Directive::keepAlpha},
    {"addshadow", &Directive::addShadow},
    {"fullforwardshadows", &Directive::fullForwardShadows},
    {"softvegetation", &Directive::softVegetation},
    {"interpolateview", &Directive::interpolateView},
    {"halfasview", &Directive::halfAsView},
    {"dithercrossfade", &Directive::ditherCrossFade},
    {"exclude_path:forward", &Directive::noForward},
    {"exclude_path:deferred", &Directive::noDeferred},
    {"noforwardadd", &Directive::noForwardAdd},
    {"nometa", &Directive::noMeta},
    {"noshadow", &Directive::noShadow},
    {"noambient", &Directive::noAmbient},
    {"novertexlights", &Directive::noVertexLights},
    {"nolightmap", &Directive::noLightmap},
    {"nodynlightmap", &Directive::noDynamicLightmap},
    {"nodirlightmap", &Directive::noDirectionalLightmap},
    {"noshadowmask", &Directive::noShadowMask},
    {"nolppv", &Directive::noProbeVolume},
    {"nofog", &Directive::noFog},
    {"noinstancing", &Directive::noInstancing},
    {"exclude_path:prepass"},
    {"finalprepass:"},
    {"approxview"},
    {"dualforward"},
};

void readOption(std::string_view word, Directive& directive, Reporter& reporter) {
  const auto* option = std::ranges::find_if(kOptions, [&](const Option& known) {
    return known.word.ends_with(':') ? word.starts_with(known.word) && word != known.word : word == known.word;
  });
  if (option == std::end(kOptions)) {
    Suggestion suggestion(word);
    for (const Option& known : kOptions) suggestion.consider(known.word);
    reporter.add(Severity::Warning, DiagnosticKind::Surface, directive.span,
                 fmt::format("`{}` is not an option of `#pragma surface`, and is ignored{}", word, suggestion.hint()));
  } else if (const auto* flag = std::get_if<bool Directive::*>(&option->effect)) {
    directive.*(*flag) = true;
    if (*flag == &Directive::noLightmap) directive.noShadowMask = true;
  } else if (const auto* name = std::get_if<std::string Directive::*>(&option->effect)) {
    directive.*(*name) = word.substr(option->word.size());
    // `alphatest` takes the place of an `alpha` before it, which has turned shadows off by then.
    if (*name == &Directive::alphaCutoff && isAlphaBlending(directive.blending)) {
      directive.blending = Blending::Opaque;
      directive.noShadow = true;
    }
  } else if (const auto* blending = std::get_if<Blending>(&option->effect)) {
    directive.blending = *blending;
  }
}

}  // namespace

Directive parseDirective(std::span<const std::string> words, Span span, Reporter& reporter) {
  if (words.size() < 2) {
    reporter.fatal(DiagnosticKind::Surface, span,
                   "`#pragma surface` needs a function and a lighting model, as in `surf Lambert`");
  }
  Directive directive{.span = span, .surfaceFunction = words[0], .model = words[1]};
  for (const std::string& word : words.subspan(2)) readOption(word, directive, reporter);
  return directive;
}

std::vector<std::string_view> optionNames() {
  std::vector<std::string_view> names;
  for (const Option& option : kOptions) names.push_back(option.word);
  return names;
}

std::string analysisPrologue(const Directive& directive) {
  std::string text;
  if (directive.model == "Standard" || directive.model == "StandardSpecular") {
    text += "#define SHADERLAB_PHYSICAL_MODEL\n";
  }
  if (directive.noLightmap && !directive.noAmbient && !directive.noVertexLights)
    text += "#define SHADERLAB_ALWAYS_PROBES\n";
  if (directive.noProbeVolume) text += "#define SHADERLAB_NO_PROBE_VOLUME\n";
  return text + "#include \"shaderlab/surface/prologue.cginc\"\n";
}

std::vector<std::string> analysisRoots(const Directive& directive) {
  const std::string model = "Lighting" + directive.model;
  std::vector<std::string> roots = {directive.surfaceFunction,
                                    directive.vertexFunction,
                                    directive.finalColor,
                                    directive.finalGBuffer,
                                    directive.tessellate,
                                    model,
                                    model + "_GI",
                                    model + "_Deferred",
                                    "appdata_full"};
  std::erase(roots, "");
  return roots;
}

}  // namespace shaderlab::surface
