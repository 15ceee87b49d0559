// Surface shaders: a `#pragma surface` becomes passes, whose vertex and fragment functions are written for each
// variant from what its surface function reads and writes. The code itself is in stdlib/include/shaderlab/surface/.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/source/reporter.h"
#include "shaderlab/shader.h"

namespace shaderlab::surface {

enum class Blending : std::uint8_t { Opaque, Automatic, Fade, Premultiplied, DecalAdd, DecalBlend };
constexpr bool isAlphaBlending(Blending blending) {
  return blending >= Blending::Automatic && blending <= Blending::Premultiplied;
}

/// A parsed `#pragma surface`.
struct Directive {
  Span span;
  // The user's functions and variables; empty where the option is absent.
  std::string surfaceFunction;
  std::string model;
  std::string vertexFunction;
  std::string finalColor;
  std::string finalGBuffer;
  std::string tessellate;
  std::string phongWeight;
  std::string alphaCutoff;

  Blending blending = Blending::Opaque;
  bool keepAlpha = false;
  bool addShadow = false;
  bool fullForwardShadows = false;
  bool softVegetation = false;
  bool interpolateView = false;
  bool halfAsView = false;
  bool ditherCrossFade = false;
  bool noForward = false;
  bool noForwardAdd = false;
  bool noDeferred = false;
  bool noMeta = false;
  bool noShadow = false;
  bool noAmbient = false;
  bool noVertexLights = false;
  bool noLightmap = false;
  bool noDynamicLightmap = false;
  bool noDirectionalLightmap = false;
  bool noShadowMask = false;
  bool noProbeVolume = false;
  bool noFog = false;
  bool noInstancing = false;

  /// A final colour function is left to apply fog itself.
  bool appliesFog() const { return !noFog && finalColor.empty(); }
};

/// `words` follow `#pragma surface`, split at spaces: `surf`, `Lambert`, `vertex:vert`.
Directive parseDirective(std::span<const std::string> words, Span span, Reporter& reporter);

/// Text to compile before the user's code in the analysis: the automatic includes.
std::string analysisPrologue(const Directive& directive);

/// The names whose declarations the analysis needs. Those that the program lacks are passed over.
std::vector<std::string> analysisRoots(const Directive& directive);

enum class PassKind : std::uint8_t { ForwardBase, ForwardAdd, Deferred, ShadowCaster, Meta };

struct GeneratedPass {
  PassKind kind = PassKind::ForwardBase;
  std::string name;
  Tags tags;
  RenderState state;
  /// Compiled before the user's code, in place of the analysis's. Its pragmas count: entry points, keyword shortcuts.
  std::string prologue;
};

/// `module` holds the analysis roots as the default material compiles them. `tags` and `state` are inherited.
std::vector<GeneratedPass> planPasses(const Directive& directive, const ir::Module& module, const Tags& tags,
                                      const RenderState& state, Reporter& reporter);

/// Text to compile after the user's code, which defines the entry points. `module` holds the analysis roots as
/// one variant compiles them; variants in which their tokens are equal share the result. `hasOwnTransform` says
/// that the shader has redefined `TRANSFORM_TEX`.
std::string writeEpilogue(const Directive& directive, PassKind kind, bool hasOwnTransform, const ir::Module& module,
                          Reporter& reporter);

/// What may follow the lighting model in `#pragma surface`.
std::vector<std::string_view> optionNames();

}  // namespace shaderlab::surface
