// The commands that set a pass's state: render state, and the fixed-function pipeline's.

#include <fmt/core.h>

#include <algorithm>

#include "compiler/shaderlab/lowering.h"
#include "compiler/shaderlab/vocabulary.h"
#include "runtime/ascii.h"

namespace shaderlab::sl {
namespace {

using enum StateField;

std::optional<std::size_t> lowerTarget(Reader& reader, antlr4::tree::TerminalNode* index) {
  if (!index) return std::nullopt;
  const double number = reader.number(index);
  if (number >= 0 && number < kMaxRenderTargets) return static_cast<std::size_t>(number);
  reader.report(index,
                fmt::format("render target `{}` is not from 0 to {}", reader.text(index), kMaxRenderTargets - 1));
  return 0;
}

Token onlyArgument(Reader& reader, Syntax::SettingContext* setting) {
  if (setting->COMMA()) reader.report(setting->COMMA(), fmt::format("`{}` takes one value", reader.text(setting)));
  return setting->argument(0);
}

void lowerStencil(Reader& reader, Syntax::SettingsContext* syntax, RenderState& state) {
  constexpr std::size_t kFaceFields = 4, kFields = std::size(kStencilSettings) - kFaceFields;
  const auto field = [](std::size_t index) {
    return static_cast<StateField>(static_cast<std::size_t>(StencilRef) + index);
  };
  std::array<std::optional<StateValue>, std::size(kStencilSettings)> values;
  for (Syntax::SettingContext* setting : syntax->setting()) {
    if (const std::optional<std::size_t> index = reader.oneOf(setting, kStencilSettings, "a stencil setting")) {
      const StateType type = infoOf(field(*index < kFields ? *index : *index - kFaceFields)).type;
      values[*index] = reader.value(onlyArgument(reader, setting), type);
    }
  }
  // A plain setting comes last, because it overrides its Front and Back forms wherever they stand.
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!values[i]) continue;
    if (i >= kFields) state.set(field(i - 2 * kFaceFields), *values[i]);
    state.set(field(i < kFields ? i : i - kFaceFields), *values[i]);
  }
}

ColorValue lowerColor(Reader& reader, Syntax::ArgumentContext* syntax) {
  if (Token(syntax).type() == Syntax::BRACKETED) return {.property = reader.value(syntax).property};
  ColorValue color = {.components = {0, 0, 0, 1}};
  const auto scalars = syntax->tuple() ? syntax->tuple()->scalar() : std::vector<Syntax::ScalarContext*>();
  if (scalars.size() != 3 && scalars.size() != 4) {
    reader.report(syntax, "expected a colour, such as `(1, 1, 1, 1)` or `[_Color]`");
    return color;
  }
  for (std::size_t i = 0; i < scalars.size(); ++i) color.components[i] = reader.value(scalars[i]);
  return color;
}

void lowerMaterial(Reader& reader, Syntax::SettingsContext* syntax, FixedMaterial& material) {
  constexpr std::string_view kNames[] = {"Diffuse", "Ambient", "Specular", "Emission", "Shininess"};
  const std::array colors = {&material.diffuse, &material.ambient, &material.specular, &material.emission};
  for (Syntax::SettingContext* setting : syntax->setting()) {
    const std::optional<std::size_t> index = reader.oneOf(setting, kNames, "a material setting");
    if (!index) continue;
    if (*index < colors.size()) {
      *colors[*index] = lowerColor(reader, setting->argument(0));
    } else {
      material.shininess = reader.value(onlyArgument(reader, setting));
    }
  }
}

void lowerFog(Reader& reader, Syntax::SettingsContext* syntax, FixedFog& fog) {
  constexpr std::string_view kNames[] = {"Mode", "Color", "Density", "Range"};
  constexpr std::string_view kModes[] = {"Global", "Off", "Linear", "Exp", "Exp2"};
  for (Syntax::SettingContext* setting : syntax->setting()) {
    const std::optional<std::size_t> index = reader.oneOf(setting, kNames, "a fog setting");
    if (index == 0) {
      fog.mode = static_cast<FogMode>(reader.oneOf(onlyArgument(reader, setting), kModes, "a fog mode").value_or(0));
    } else if (index == 1) {
      fog.color = lowerColor(reader, setting->argument(0));
    } else if (index == 2) {
      fog.density = reader.value(onlyArgument(reader, setting));
    } else if (index && setting->COMMA()) {
      fog.range = {reader.value(setting->argument(0)), reader.value(setting->argument(1))};
    } else if (index) {
      reader.report(setting, "`Range` takes a start and an end, as in `Range 0, 100`");
    }
  }
}

Combiner lowerCombiner(Reader& reader, Syntax::CombinerContext* syntax) {
  constexpr std::pair<std::string_view, CombinerOp> kForms[] = {{"", CombinerOp::Replace},
                                                                {"*", CombinerOp::Multiply},
                                                                {"+", CombinerOp::Add},
                                                                {"+-", CombinerOp::AddSigned},
                                                                {"-", CombinerOp::Subtract},
                                                                {"dot3", CombinerOp::Dot3},
                                                                {"dot3rgba", CombinerOp::Dot3Rgba},
                                                                {"lerp", CombinerOp::Lerp},
                                                                {"* +", CombinerOp::MultiplyAdd},
                                                                {"* +-", CombinerOp::MultiplyAddSigned},
                                                                {"* -", CombinerOp::MultiplySubtract}};
  constexpr std::string_view kSources[] = {"previous", "texture", "constant", "primary"};

  std::string operators = syntax->LERP() ? "lerp" : "";
  for (const Token sign : syntax->combinerOperator())
    operators += (operators.empty() ? "" : " ") + lowerCase(reader.text(sign));
  const auto* form =
      std::find_if(std::begin(kForms), std::end(kForms), [&](const auto& entry) { return entry.first == operators; });
  if (form == std::end(kForms)) {
    reader.report(syntax, "a combiner takes one operator, or the form `a * b + c`");
    return {};
  }
  Combiner combiner = {.op = form->second, .scale = syntax->QUAD() ? 4 : syntax->DOUBLE() ? 2 : 1};
  auto* next = combiner.operands.data();
  for (Syntax::OperandContext* operand : syntax->operand()) {
    const std::size_t source = reader.oneOf(operand->WORD(), kSources, "a combiner source").value_or(0);
    *next++ = {static_cast<CombinerSource>(source), operand->ONE() != nullptr, operand->ALPHA() != nullptr};
  }
  return combiner;
}

TextureStage lowerTextureStage(Reader& reader, Syntax::FixedFunctionContext* syntax) {
  TextureStage stage = {.offset = Token(syntax).offset(), .texture = reader.value(syntax->BRACKETED()).property};
  for (Syntax::CombineContext* combine : syntax->combine()) {
    stage.color = lowerCombiner(reader, combine->combiner(0));
    if (combine->COMMA()) stage.alpha = lowerCombiner(reader, combine->combiner(1));
  }
  constexpr std::string_view kNames[] = {"constantColor", "matrix", "combine"};
  for (Syntax::SettingContext* setting : syntax->setting()) {
    const std::optional<std::size_t> index = reader.oneOf(setting, kNames, "a `SetTexture` setting");
    if (index == 0) stage.constantColor = lowerColor(reader, setting->argument(0));
    if (index == 1) stage.matrix = reader.value(onlyArgument(reader, setting)).property;
  }
  return stage;
}

ChannelBinding lowerBinding(Reader& reader, Syntax::BindingContext* syntax) {
  constexpr std::string_view kBind[] = {"Bind"};
  constexpr std::string_view kChannels[] = {"vertex",    "normal",    "tangent",   "color",     "texcoord",
                                            "texcoord0", "texcoord1", "texcoord2", "texcoord3", "texcoord4",
                                            "texcoord5", "texcoord6", "texcoord7"};
  const auto channel = [&](Token token) {
    return kChannels[reader.oneOf(token, kChannels, "a vertex channel").value_or(0)];
  };
  reader.oneOf(syntax, kBind, "`Bind`");
  const std::string_view source = channel(syntax->STRING());
  return {std::string(source == "texcoord0" ? "texcoord" : source), std::string(channel(syntax->target))};
}

}  // namespace

void lowerRenderState(Reader& reader, Syntax::RenderStateContext* syntax, RenderState& state) {
  const std::optional<std::size_t> target = lowerTarget(reader, syntax->NUMBER());
  const auto set = [&](StateField field, Token token) {
    state.set(field, reader.value(token, infoOf(field).type), target);
  };
  // Alpha follows colour unless it has its own value.
  const auto setPair = [&](StateField color, StateField alpha, std::size_t colorIndex, std::size_t alphaIndex) {
    set(color, syntax->symbol(colorIndex));
    if (syntax->COMMA()) return set(alpha, syntax->symbol(alphaIndex));
    state.set(alpha, state.get(color, target.value_or(0)), target);
  };
  switch (Token(syntax).type()) {
    case Syntax::CULL: return set(Cull, syntax->value(0));
    case Syntax::ZTEST: return set(ZTest, syntax->value(0));
    case Syntax::ZWRITE: return set(ZWrite, syntax->value(0));
    case Syntax::ZCLIP: return set(ZClip, syntax->value(0));
    case Syntax::ALPHATOMASK: return set(AlphaToMask, syntax->value(0));
    case Syntax::CONSERVATIVE: return set(Conservative, syntax->value(0));
    case Syntax::COLORMASK: return set(StateField::ColorMask, syntax->value(0));
    case Syntax::BLENDOP: return setPair(ColorOp, AlphaOp, 0, 1);
    case Syntax::STENCIL: return lowerStencil(reader, syntax->settings(), state);
    case Syntax::OFFSET: set(OffsetFactor, syntax->value(0)); return set(OffsetUnits, syntax->value(1));
    default: break;
  }
  if (syntax->OFF()) {
    for (const StateField field : {SrcColor, DstColor, SrcAlpha, DstAlpha})
      state.set(field, infoOf(field).initial, target);
  } else {
    setPair(SrcColor, SrcAlpha, 0, 2);
    setPair(DstColor, DstAlpha, 1, 3);
  }
}

void lowerFixedFunction(Reader& reader, Syntax::FixedFunctionContext* syntax, FixedFunction& fixed) {
  constexpr std::string_view kColorMaterials[] = {"Off", "AmbientAndDiffuse", "Emission"};
  Syntax::ArgumentContext* argument = syntax->argument();
  switch (Token(syntax).type()) {
    case Syntax::LIGHTING: fixed.lighting = reader.value(argument, StateType::Switch); break;
    case Syntax::SEPARATESPECULAR: fixed.separateSpecular = reader.value(argument, StateType::Switch); break;
    case Syntax::COLOR: fixed.color = lowerColor(reader, argument); break;
    case Syntax::COLORMATERIAL:
      fixed.colorMaterial = static_cast<ColorMaterial>(
          reader.oneOf(argument, kColorMaterials, "`AmbientAndDiffuse` or `Emission`").value_or(0));
      break;
    case Syntax::ALPHATEST:
      fixed.alphaTest = reader.value(syntax->OFF()    ? syntax->OFF()
                                     : syntax->WORD() ? syntax->WORD()
                                                      : syntax->BRACKETED(),
                                     StateType::Comparison);
      if (syntax->scalar()) fixed.alphaReference = reader.value(syntax->scalar());
      break;
    case Syntax::MATERIAL: lowerMaterial(reader, syntax->settings(), fixed.material); break;
    case Syntax::FOG: lowerFog(reader, syntax->settings(), fixed.fog); break;
    case Syntax::SETTEXTURE: fixed.textures.push_back(lowerTextureStage(reader, syntax)); break;
    default:
      fixed.channels.clear();
      for (Syntax::BindingContext* entry : syntax->binding()) {
        ChannelBinding binding = lowerBinding(reader, entry);
        std::erase_if(fixed.channels, [&](const ChannelBinding& earlier) { return earlier.target == binding.target; });
        fixed.channels.push_back(std::move(binding));
      }
  }
}

}  // namespace shaderlab::sl
