#include "tools/cli/render/devices.h"

#include <cstdlib>

#include "shaderlab/opengl/device.h"
#include "shaderlab/vulkan/renderer.h"

namespace shaderlab::cli {

Target targetOf(const std::string& api) {
  return api == "opengl" ? Target::Glsl : api == "gles" ? Target::Essl : Target::Spirv;
}

std::shared_ptr<SceneRenderer> makeRenderer(Target target, const std::function<void(std::string_view)>& onValidation) {
  if (target == Target::Spirv) return std::make_shared<vulkan::Renderer>(onValidation);
  return std::make_shared<frame::Renderer>(std::make_unique<opengl::Device>(target));
}

Options optionsFor(Target target, Options options) {
  options.targets = {target};
  // The drivers of desktop machines have so many, for OpenGL ES too.
  if (isOpenGl(target) && options.code.maxSamplers == 0) options.code.maxSamplers = 32;
  return options;
}

void preferQuickDriverCompiles() {
#ifndef _WIN32
  setenv("GALLIVM_PERF", "nopt", 0);
#endif
}

}  // namespace shaderlab::cli
