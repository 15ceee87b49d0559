// The version sets of PackageRequirements.
#pragma once

#include <string_view>

namespace shaderlab::sl {

/// Whether `satisfies` can read the text.
bool isVersionSet(std::string_view versions);

}  // namespace shaderlab::sl
