#include "compiler/glsl/names.h"

#include <algorithm>
#include <unordered_map>

#include "compiler/ir/type.h"
#include "compiler/preprocess/token.h"
#include "compiler/targets/reserved_words.h"
#include "compiler/targets/targets.h"

namespace shaderlab::glsl {
namespace {

constexpr unsigned bit(Target target) { return 1U << static_cast<unsigned>(target); }
constexpr unsigned kAllTargets = (1U << kTargetCount) - 1;
constexpr unsigned kAsGlobal = 1U << kTargetCount;
constexpr unsigned kAsStruct = kAsGlobal << 1;

/// `vec3`, `usampler2D` and the other families of GLSL's type and function names.
bool isInGlslFamily(std::string_view name) {
  for (const std::string_view vendor : {"AMD", "ARB", "EXT", "INTEL", "KHR", "NV", "OES"}) {
    if (name.ends_with(vendor) && name[0] >= 'a' && name.find('_') == std::string_view::npos) return true;
  }
  // As in `f16vec2`.
  if (const std::size_t rest = name.find_first_not_of("123468", 1); rest > 1 && rest < name.size())
    name.remove_prefix(rest);
  const auto continues = [&](std::string_view stem, std::initializer_list<std::string_view> endings) {
    const std::size_t at = name.find(stem);
    return at <= 1 && std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) {
             return name.substr(at + stem.size()).starts_with(ending);
           });
  };
  const std::initializer_list<std::string_view> sizes = {"2", "3", "4"};
  const std::initializer_list<std::string_view> shapes = {"1D", "2D", "3D", "Cube", "Buffer"};
  return (name.size() <= 7 && (continues("vec", sizes) || continues("mat", sizes))) || continues("sampler", shapes) ||
         continues("texture", shapes) || continues("image", shapes) || continues("subpass", {"Input"}) ||
         name.ends_with("_t") || continues("atomic", {"Add", "And", "Or", "Xor", "Min", "Max", "Exchange", "CompSwap"});
}

/// A bit for each target that reserves the word, and for each kind of name that it cannot be on some target.
unsigned reservers(std::string_view name) {
  static const auto kWords = [] {
    std::unordered_map<std::string_view, unsigned> words;
    const auto add = [&](std::string_view list, unsigned bits) {
      forEachWord(list, [&](std::string_view word) { words[word] |= bits; });
    };
    add(kGlslWords, kAllTargets);
    add(kGlslLibrary, kAsGlobal);
    add(kGlslQualifiers, kAsStruct);
    for (std::size_t target = 0; target < kTargetCount; ++target) {
      add(traitsOf(static_cast<Target>(target)).reservedWords, 1U << target);
      add(traitsOf(static_cast<Target>(target)).reservedGlobals, kAsGlobal);
    }
    return words;
  }();
  if (name[0] == '_') return 0;
  const auto found = kWords.find(name);
  return (found != kWords.end() ? found->second : 0) | (isInGlslFamily(name) ? kAllTargets : 0) |
         (ir::isBuiltinTypeName(name) ? bit(Target::Msl) | bit(Target::Hlsl) : 0);
}

bool hasReservedPrefix(std::string_view identifier) {
  constexpr std::string_view kPrefixes[] = {"gl_", "GL_", "webgl_", "_webgl_", "spv", "SPIRV_Cross"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return identifier.starts_with(prefix); });
}

}  // namespace

std::string identifierFor(std::string_view name, std::optional<Target> target) {
  constexpr std::size_t kLongest = 200;
  std::string identifier;
  for (const char c : name.substr(0, kLongest)) {
    if (c != '_' && continuesWord(c)) {
      identifier += c;
    } else if (c != ']' && !identifier.ends_with('_')) {
      identifier += '_';
    }
  }
  // SPIRV-Cross keeps `_12`, `_m3` and `spv...` for the names that it makes up.
  const std::size_t digits = identifier.starts_with("_m") ? 2 : 1;
  const bool looksGenerated =
      identifier.starts_with('_') && identifier.find_first_not_of("0123456789_", digits) == std::string::npos;
  if (identifier.empty() || looksGenerated || hasReservedPrefix(identifier)) {
    identifier.insert(0, "x");
  }
  if ((reservers(identifier) & (target ? bit(*target) : kAllTargets)) != 0 && !identifier.ends_with('_'))
    identifier += '_';
  return identifier;
}

std::string Namer::claimGlobal(std::string_view name, bool isStruct) {
  const bool isReserved = (reservers(name) & (kAsGlobal | (isStruct ? kAsStruct : 0))) != 0;
  return isReserved ? claim(std::string(name) + '_') : claim(name);
}

}  // namespace shaderlab::glsl
