#include "compiler/variants/select.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compiler/variants/shortcuts.h"

namespace shaderlab {
namespace {

using Choices = std::vector<std::uint32_t>;

bool hasAnyOf(const Keywords& choice, const Keywords& keywords) {
  return std::any_of(choice.begin(), choice.end(),
                     [&](const std::string& keyword) { return contains(keywords, keyword); });
}

std::uint32_t chosen(const KeywordSet& set, const Keywords& enabled) {
  return static_cast<std::uint32_t>(choose(set, [&](std::string_view keyword) { return contains(enabled, keyword); }));
}

/// The choices that `-k` and `--strip` leave. Stripping never empties a set.
Choices permitted(const KeywordSet& set, const VariantOptions& options) {
  const auto pins = [&](const Keywords& choice) {
    return std::count_if(choice.begin(), choice.end(),
                         [&](const std::string& keyword) { return contains(options.pinned, keyword); });
  };
  std::ptrdiff_t most = 0;
  for (const Keywords& choice : set.choices) most = std::max(most, pins(choice));
  Choices result;
  for (std::uint32_t i = 0; i < set.choices.size(); ++i) {
    if (pins(set.choices[i]) == most && !hasAnyOf(set.choices[i], options.stripped)) result.push_back(i);
  }
  return result.empty() ? Choices{chosen(set, options.pinned)} : result;
}

/// The material's choice, or the first that is permitted.
std::uint32_t preferred(const KeywordSet& set, const Choices& allowed, const Keywords& material) {
  const std::uint32_t choice = chosen(set, material);
  return std::find(allowed.begin(), allowed.end(), choice) != allowed.end() ? choice : allowed[0];
}

Choices choicesToBuild(const KeywordSet& set, const VariantOptions& options, const Keywords& varied,
                       const Keywords& material) {
  const Choices allowed = permitted(set, options);
  Choices result = {preferred(set, allowed, material)};
  if (options.mode == VariantMode::First || set.kind == KeywordKind::DynamicBranch) return result;
  const bool isUsedByMaterial = hasAnyOf(set.choices[result[0]], material);
  const bool whole = options.mode == VariantMode::All ||
                     (set.kind == KeywordKind::MultiCompile &&
                      (set.feature.empty() || contains(options.features, set.feature) || isUsedByMaterial));
  const bool varies = std::any_of(set.choices.begin(), set.choices.end(),
                                  [&](const Keywords& choice) { return hasAnyOf(choice, varied); });
  const std::uint32_t off = chosen(set, {});
  for (const std::uint32_t i : allowed) {
    if (i != result[0] && (whole || (varies && (i == off || hasAnyOf(set.choices[i], varied))))) result.push_back(i);
  }
  return result;
}

Keywords keywordsOf(std::span<const KeywordSet> sets, const Choices& picks) {
  Keywords keywords;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (sets[i].kind == KeywordKind::DynamicBranch) continue;
    keywords.insert(keywords.end(), sets[i].choices[picks[i]].begin(), sets[i].choices[picks[i]].end());
  }
  std::sort(keywords.begin(), keywords.end());
  keywords.erase(std::unique(keywords.begin(), keywords.end()), keywords.end());
  return keywords;
}

/// Equal for spaces that have the same variants, in whatever order.
VariantSpace sorted(VariantSpace space) {
  for (Choices& choices : space) std::sort(choices.begin(), choices.end());
  return space;
}

}  // namespace

double Selection::count() const {
  double total = 0;
  for (const VariantSpace& space : spaces) {
    double product = 1;
    for (const Choices& choices : space) product *= static_cast<double>(choices.size());
    total += product;
  }
  return total;
}

std::vector<Keywords> Selection::list() const {
  std::vector<Keywords> variants;
  // Two sets may share a keyword, and two spaces a variant.
  const auto less = [&](std::size_t a, std::size_t b) { return variants[a] < variants[b]; };
  std::set<std::size_t, decltype(less)> seen(less);
  for (const VariantSpace& space : spaces) {
    Choices picks(space.size());
    for (std::uint64_t index = 0;; ++index) {
      std::uint64_t rest = index;
      for (std::size_t i = 0; i < space.size(); rest /= space[i++].size()) picks[i] = space[i][rest % space[i].size()];
      if (rest > 0) break;
      variants.push_back(keywordsOf(sets, picks));
      if (!seen.insert(variants.size() - 1).second) variants.pop_back();
    }
  }
  return variants;
}

std::string Selection::describeWidestSets() const {
  constexpr std::size_t kShown = 4;
  const VariantSpace& space = spaces[0];
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < space.size(); ++i) {
    if (space[i].size() > 1) order.push_back(i);
  }
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return space[a].size() > space[b].size(); });
  std::vector<std::string> parts;
  for (const std::size_t i : std::span(order).first(std::min(order.size(), kShown))) {
    parts.push_back(fmt::format("{} choices with `{}`", space[i].size(), fmt::join(sets[i].choices.back(), " ")));
  }
  if (order.size() > kShown) parts.push_back(fmt::format("and {} more sets", order.size() - kShown));
  if (spaces.size() > 1) parts.push_back(fmt::format("for each of {} materials", spaces.size()));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Keywords defaultKeywords(std::span<const Property> properties) {
  Keywords keywords;
  for (const Property& property : properties) {
    for (std::string& keyword : enabledKeywords(property, property.value[0])) keywords.push_back(std::move(keyword));
  }
  return keywords;
}

Keywords variantFor(std::span<const KeywordSet> sets, const Keywords& enabled) {
  Choices picks;
  for (const KeywordSet& set : sets) picks.push_back(chosen(set, enabled));
  return keywordsOf(sets, picks);
}

Selection selectVariants(std::span<const KeywordSet> sets, const VariantOptions& options,
                         std::span<const Property> properties, std::span<const Keywords> materials) {
  Keywords varied = options.varied;
  for (const Property& property : contains(varied, "toggles") ? properties : std::span<const Property>()) {
    for (std::string& keyword : drivenKeywords(property)) varied.push_back(std::move(keyword));
  }
  Selection selection{sets};
  std::set<VariantSpace> seen;
  const auto add = [&](const Keywords& material) {
    VariantSpace space;
    for (const KeywordSet& set : sets) space.push_back(choicesToBuild(set, options, varied, material));
    if (seen.insert(sorted(space)).second) selection.spaces.push_back(std::move(space));
  };
  if (options.mode != VariantMode::None) add(defaultKeywords(properties));
  for (const Keywords& material : options.mode == VariantMode::Used ? materials : std::span<const Keywords>())
    add(material);
  return selection;
}

std::vector<Keywords> coverKeywords(std::span<const KeywordSet> sets, const VariantOptions& options,
                                    std::span<const Property> properties) {
  const Keywords defaults = defaultKeywords(properties);
  Choices base;
  for (const KeywordSet& set : sets) base.push_back(preferred(set, permitted(set, options), defaults));
  std::vector<Keywords> variants = {keywordsOf(sets, base)};
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (sets[i].kind == KeywordKind::DynamicBranch) continue;
    Keywords seen = sets[i].choices[base[i]];
    for (const std::uint32_t choice : permitted(sets[i], options)) {
      const Keywords& keywords = sets[i].choices[choice];
      const auto isSeen = [&](const std::string& keyword) { return contains(seen, keyword); };
      if (choice == base[i] || (!keywords.empty() && std::all_of(keywords.begin(), keywords.end(), isSeen))) continue;
      seen.insert(seen.end(), keywords.begin(), keywords.end());
      Choices picks = base;
      picks[i] = choice;
      variants.push_back(keywordsOf(sets, picks));
    }
  }
  return variants;
}

std::string_view unusedFeatureOf(const Keywords& variant, std::span<const KeywordSet> sets,
                                 const VariantOptions& options) {
  for (const KeywordSet& set : sets) {
    if (set.feature.empty() || contains(options.features, set.feature)) continue;
    if (chosen(set, variant) != chosen(set, options.pinned)) return set.feature;
  }
  return {};
}

std::string formatCount(double count) {
  if (count >= 1e12) {
    std::string text = fmt::format("{:.1e}", count);
    std::erase(text, '+');
    return text;
  }
  std::string digits = std::to_string(static_cast<std::uint64_t>(count));
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, ",");
  return digits;
}

}  // namespace shaderlab
