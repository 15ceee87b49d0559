// Authors' names as identifiers that WGSL accepts.
#pragma once

#include <string>
#include <string_view>

namespace shaderlab::wgsl {

/// The name, with a trailing `_` if WGSL reserves it.
std::string identifierFor(std::string_view name);

}  // namespace shaderlab::wgsl
