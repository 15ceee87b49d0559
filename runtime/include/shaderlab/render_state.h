// The render state of a pass, as its author wrote it. Enumerators have Unity's numbers, which materials store.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace shaderlab {

enum class BlendFactor : std::uint8_t {
  Zero,
  One,
  DstColor,
  SrcColor,
  OneMinusDstColor,
  SrcAlpha,
  OneMinusSrcColor,
  DstAlpha,
  OneMinusDstAlpha,
  SrcAlphaSaturate,
  OneMinusSrcAlpha,
};

/// The logical operations follow `LogicalClear` and the advanced ones `Multiply`, in the order of their names.
enum class BlendOp : std::uint8_t { Add, Sub, RevSub, Min, Max, LogicalClear, Multiply = 21 };
enum class Comparison : std::uint8_t { Disabled, Never, Less, Equal, LEqual, Greater, NotEqual, GEqual, Always };
enum class CullMode : std::uint8_t { Off, Front, Back };
enum class StencilOp : std::uint8_t { Keep, Zero, Replace, IncrSat, DecrSat, Invert, IncrWrap, DecrWrap };
enum class ColorMask : std::uint8_t { None = 0, A = 1, B = 2, G = 4, R = 8, Rgb = 14, Rgba = 15 };

/// A number, or `[_Property]`.
struct StateValue {
  float number = 0;
  std::string property;  ///< Where not empty, the material's or the global value of this name counts.

  StateValue() = default;
  template <class T, class = std::enable_if_t<std::is_enum_v<T> || std::is_arithmetic_v<T>>>
  StateValue(T value) : number(static_cast<float>(value)) {}
  bool operator==(const StateValue&) const = default;
};

/// Which words stand for a value's numbers.
enum class StateType : std::uint8_t { Number, Switch, Cull, Comparison, StencilOp, BlendFactor, BlendOp, ColorMask };

enum class StateField : std::uint8_t {
  Cull,
  ZTest,
  ZWrite,
  ZClip,
  OffsetFactor,
  OffsetUnits,
  AlphaToMask,
  Conservative,
  StencilRef,
  StencilReadMask,
  StencilWriteMask,
  StencilCompFront,
  StencilPassFront,
  StencilFailFront,
  StencilZFailFront,
  StencilCompBack,
  StencilPassBack,
  StencilFailBack,
  StencilZFailBack,
  // The rest have a value for each render target. `Blend Off` is `One Zero`.
  SrcColor,
  DstColor,
  SrcAlpha,
  DstAlpha,
  ColorOp,
  AlphaOp,
  ColorMask,
};

inline constexpr std::size_t kMaxRenderTargets = 8;
inline constexpr std::size_t kStateFieldCount = static_cast<std::size_t>(StateField::ColorMask) + 1;
constexpr bool isPerTarget(StateField field) { return field >= StateField::SrcColor; }

struct StateFieldInfo {
  StateField field;
  std::string_view name;  ///< In manifests.
  StateType type;
  float initial;
};

/// Every field, in the order of `StateField`.
std::span<const StateFieldInfo> stateFields();
const StateFieldInfo& infoOf(StateField field);

struct StateWord {
  std::string_view word;
  std::uint8_t number;
};

/// The words of a type. Where several have one number, the first is the usual one.
std::span<const StateWord> wordsOf(StateType type);

/// The number that a word stands for, in any case.
std::optional<float> parseStateWord(StateType type, std::string_view word);

/// As ShaderLab spells it: a word where there is one, else the number, or `[_Property]`.
std::string spell(StateType type, const StateValue& value);

class RenderState {
 public:
  /// Unity's defaults.
  RenderState();

  const StateValue& get(StateField field, std::size_t target = 0) const { return values_[indexOf(field, target)]; }
  /// Sets a field for one render target, or for all.
  void set(StateField field, const StateValue& value, std::optional<std::size_t> target = std::nullopt);
  /// `Blend source destination`.
  void setBlend(BlendFactor source, BlendFactor destination);
  /// Whether some render target's state differs from the first's.
  bool hasSeparateTargets() const;

  bool operator==(const RenderState&) const = default;

 private:
  static constexpr auto kShared = static_cast<std::size_t>(StateField::SrcColor);
  static constexpr std::size_t indexOf(StateField field, std::size_t target) {
    return static_cast<std::size_t>(field) + (isPerTarget(field) ? target * (kStateFieldCount - kShared) : 0);
  }
  std::array<StateValue, kShared + (kStateFieldCount - kShared) * kMaxRenderTargets> values_;
};

/// One line of the ShaderLab commands that turn the default state into this one. Empty for the default state.
std::string describe(const RenderState& state);

}  // namespace shaderlab
