// Material, Lighting, SetTexture and the other commands of passes that have no program.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shaderlab/render_state.h"

namespace shaderlab::sl {

/// `[_Color]`, `(1, 0, 0, 1)` or `(1, 1, 1, [_Alpha])`.
struct ColorValue {
  std::array<StateValue, 4> components;
  std::string property;  ///< Where not empty, it gives all four components.
};

struct FixedMaterial {
  ColorValue diffuse;
  ColorValue ambient;
  ColorValue specular;
  ColorValue emission;
  StateValue shininess;
};

/// Which of the material's colours the vertex colour stands in for.
enum class ColorMaterial : std::uint8_t { None, AmbientAndDiffuse, Emission };

enum class CombinerSource : std::uint8_t { Previous, Texture, Constant, Primary };

/// `one - texture alpha`.
struct CombinerOperand {
  CombinerSource source = CombinerSource::Previous;
  bool oneMinus = false;
  bool alpha = false;
};

/// In terms of the operands a, b and c, in the order that they are written.
enum class CombinerOp : std::uint8_t {
  Replace,            ///< `a`
  Multiply,           ///< `a * b`
  Add,                ///< `a + b`
  AddSigned,          ///< `a +- b`, which is a + b - 0.5
  Subtract,           ///< `a - b`
  Dot3,               ///< `a dot3 b`
  Dot3Rgba,           ///< `a dot3rgba b`
  Lerp,               ///< `a lerp(b) c`: a where b's alpha is 1, and c where it is 0
  MultiplyAdd,        ///< `a * b + c`, which takes b's alpha
  MultiplyAddSigned,  ///< `a * b +- c`
  MultiplySubtract,   ///< `a * b - c`
};

struct Combiner {
  CombinerOp op = CombinerOp::Multiply;
  std::array<CombinerOperand, 3> operands = {{{CombinerSource::Texture}}};
  int scale = 1;  ///< 2 for `double`, 4 for `quad`.
};

enum class TexGen : std::uint8_t { None, ObjectLinear, EyeLinear, SphereMap, CubeReflect, CubeNormal };

/// One SetTexture.
struct TextureStage {
  std::uint32_t offset = 0;
  std::string texture;
  Combiner color;                 ///< `texture * previous` where there is no `combine`.
  std::optional<Combiner> alpha;  ///< What follows the comma.
  ColorValue constantColor;
  std::string matrix;            ///< The uniform that transforms the coordinates; empty for none.
  TexGen texGen = TexGen::None;  ///< From the texture's property.
};

enum class FogMode : std::uint8_t { Global, Off, Linear, Exp, Exp2 };

/// What is absent comes from the scene's fog.
struct FixedFog {
  FogMode mode = FogMode::Global;
  std::optional<ColorValue> color;
  std::optional<StateValue> density;
  std::optional<std::array<StateValue, 2>> range;
};

/// `Bind "source", target`, both in lower case. Sources are `vertex`, `normal`, `tangent`, `color`, `texcoord` and
/// `texcoord1`. Targets are the first four, `texcoord0` to `texcoord7` for one stage, and `texcoord` for all.
struct ChannelBinding {
  std::string source;
  std::string target;
};

struct FixedFunction {
  StateValue lighting;
  StateValue separateSpecular;
  FixedMaterial material;
  std::optional<ColorValue> color;
  ColorMaterial colorMaterial = ColorMaterial::None;
  std::vector<TextureStage> textures;
  StateValue alphaTest;  ///< A `Comparison`.
  StateValue alphaReference;
  FixedFog fog;
  std::vector<ChannelBinding> channels;  ///< At most one for each target.
};

}  // namespace shaderlab::sl
