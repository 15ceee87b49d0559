#pragma once

#include <string>
#include <vector>

namespace shaderlab::cli {

/// Returns once some of the files or folders have changed, appeared or gone, and says which.
std::vector<std::string> waitForChange(const std::vector<std::string>& files);

}  // namespace shaderlab::cli
