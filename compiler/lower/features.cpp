#include "compiler/lower/features.h"

#include <array>

namespace shaderlab::lower {
namespace {

struct FeatureRow {
  std::string_view description;
  std::array<std::uint32_t, kTargetCount> versions;
};

constexpr FeatureRow kFeatures[] = {
#define SHADERLAB_FEATURE(id, description, ...) {description, {__VA_ARGS__}},
#include "compiler/lower/features.def"
};
static_assert(std::size(kFeatures) <= 64);

constexpr bool repeatsArguments(std::string_view glsl) {
  return glsl.find("{0}") != glsl.rfind("{0}") || glsl.find("{1}") != glsl.rfind("{1}");
}

constexpr IntrinsicForm kForms[] = {
#define SHADERLAB_INTRINSIC(id, name, arguments, domain, shape, result, feature, glsl) \
  {glsl, Feature::feature, repeatsArguments(glsl)},
#include "compiler/ir/intrinsics.def"
};

}  // namespace

Features::Need Features::needOn(Target target) const {
  Need need;
  for (std::size_t i = 0; i < std::size(kFeatures); ++i) {
    if (!has(static_cast<Feature>(i))) continue;
    const std::uint32_t version = kFeatures[i].versions[static_cast<std::size_t>(target)];
    if (version == 0) return {0, kFeatures[i].description};
    if (version > need.version) need = {version, kFeatures[i].description};
  }
  return need;
}

const IntrinsicForm& formOf(ir::Intrinsic id) { return kForms[static_cast<std::size_t>(id)]; }

}  // namespace shaderlab::lower
