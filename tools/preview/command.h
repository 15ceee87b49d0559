// `shaderlabc preview`. See docs/preview.md.
#pragma once

#include "shaderlab/options.h"

namespace shaderlab::preview {

struct Request {
  std::string path;
  std::string api;         ///< Empty for Vulkan, or without that OpenGL.
  std::uint16_t port = 0;  ///< 0 for any.
  bool noOpen = false;
};

/// Prints the page's address, and serves until it is interrupted. Returns only after an error, with the exit status.
int run(const Request& request, const Options& options);

}  // namespace shaderlab::preview
