// Which variants of a pass to build. They are counted before they are listed: real passes declare 10^28.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "shaderlab/options.h"
#include "shaderlab/property.h"

namespace shaderlab {

/// For each keyword set, the indices of the choices that are built.
using VariantSpace = std::vector<std::vector<std::uint32_t>>;

struct Selection {
  std::span<const KeywordSet> sets;
  std::vector<VariantSpace> spaces;  ///< One for each material that differs in its features.

  /// At most this many: spaces may overlap.
  double count() const;
  /// Each variant's keywords, sorted. The default material's variant is first.
  std::vector<Keywords> list() const;
  /// The sets that multiply the count most.
  std::string describeWidestSets() const;
};

/// The keywords of the material that the properties' defaults make.
Keywords defaultKeywords(std::span<const Property> properties);

/// The one variant that these enabled keywords select.
Keywords variantFor(std::span<const KeywordSet> sets, const Keywords& enabled);

/// `materials` are the enabled keywords of each material, besides the default one.
Selection selectVariants(std::span<const KeywordSet> sets, const VariantOptions& options,
                         std::span<const Property> properties, std::span<const Keywords> materials);

/// The default variant, and one that differs from it in one set for each choice that has a keyword not seen so far.
std::vector<Keywords> coverKeywords(std::span<const KeywordSet> sets, const VariantOptions& options,
                                    std::span<const Property> properties);

/// The feature, such as `lightmaps`, that the options leave off and the variant needs; else empty.
std::string_view unusedFeatureOf(const Keywords& variant, std::span<const KeywordSet> sets,
                                 const VariantOptions& options);

/// A count as a person would read it: `1,536` or `7.5e28`.
std::string formatCount(double count);

}  // namespace shaderlab
