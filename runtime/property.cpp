#include "shaderlab/property.h"

#include <algorithm>
#include <cmath>

#include "runtime/ascii.h"

namespace shaderlab {
namespace {

/// Unity finds the class of `[Toggle]` under the names `MaterialToggle` and `ToggleDrawer` too.
std::string_view drawerOf(const PropertyAttribute& attribute) {
  std::string_view name = attribute.name;
  if (name.starts_with("Material")) name.remove_prefix(8);
  if (name.ends_with("Drawer")) name.remove_suffix(6);
  return name;
}

std::string keywordFor(const Property& property, std::string_view suffix) {
  std::string keyword = upperCase(property.name + "_" + std::string(suffix));
  std::replace(keyword.begin(), keyword.end(), ' ', '_');
  return keyword;
}

/// Calls `visit(keyword, isEnabled)` for each keyword that the property drives.
template <class Visit>
void forEachKeyword(const Property& property, double value, Visit visit) {
  if (property.type > PropertyType::Integer) return;
  const bool on = std::abs(value) > 0.001;
  for (const PropertyAttribute& attribute : property.attributes) {
    const std::string_view drawer = drawerOf(attribute);
    const std::vector<std::string>& arguments = attribute.arguments;
    if (drawer == "Toggle") {
      visit(arguments.empty() ? keywordFor(property, "ON") : arguments[0], on);
    } else if (drawer == "ToggleOff") {
      visit(arguments.empty() ? keywordFor(property, "OFF") : arguments[0], !on);
    } else if (drawer == "KeywordEnum") {
      for (std::size_t i = 0; i < arguments.size(); ++i) {
        visit(keywordFor(property, arguments[i]), std::trunc(value) == static_cast<double>(i));
      }
    }
  }
}

}  // namespace

bool hasAttribute(const Property& property, std::string_view name) {
  return std::any_of(property.attributes.begin(), property.attributes.end(),
                     [&](const PropertyAttribute& attribute) { return equalIgnoringCase(attribute.name, name); });
}

Keywords drivenKeywords(const Property& property) {
  Keywords keywords;
  forEachKeyword(property, 0, [&](const std::string& keyword, bool) { keywords.push_back(keyword); });
  return keywords;
}

Keywords enabledKeywords(const Property& property, double value) {
  Keywords keywords;
  forEachKeyword(property, value, [&](const std::string& keyword, bool enabled) {
    if (enabled) keywords.push_back(keyword);
  });
  return keywords;
}

}  // namespace shaderlab
