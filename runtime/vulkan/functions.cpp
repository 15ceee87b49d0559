#include "runtime/vulkan/functions.h"

#include <fmt/core.h>

#ifdef _WIN32
#include "runtime/win32.h"
#else
#include <dlfcn.h>
#endif

#include "shaderlab/error.h"

namespace shaderlab::vulkan {

#define SHADERLAB_LOAD(name) name = reinterpret_cast<PFN_vk##name>(getProcAddress(owner, "vk" #name));  // NOLINT

void Functions::load(VkInstance owner, PFN_vkGetInstanceProcAddr getProcAddress) {
  SHADERLAB_INSTANCE_FUNCTIONS(SHADERLAB_LOAD);
}

void Functions::load(VkDevice owner, PFN_vkGetDeviceProcAddr getProcAddress) {
  SHADERLAB_DEVICE_FUNCTIONS(SHADERLAB_LOAD);
}

PFN_vkGetInstanceProcAddr openLoader() {
#ifdef _WIN32
  return systemFunction<PFN_vkGetInstanceProcAddr>(L"vulkan-1.dll", "vkGetInstanceProcAddr");
#else
  void* library = dlopen("libvulkan.so.1", RTLD_NOW);
  if (!library) library = dlopen("libvulkan.1.dylib", RTLD_NOW);
  return library ? reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(library, "vkGetInstanceProcAddr")) : nullptr;
#endif
}

void check(VkResult result, std::string_view action) {
  if (result >= VK_SUCCESS) return;
  std::string reason = fmt::format("VkResult {}", static_cast<int>(result));
  if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY) reason = "out of memory";
  if (result == VK_ERROR_DEVICE_LOST) reason = "the device was lost, as it is when a shader runs too long";
  throw Error(fmt::format("Vulkan could not {}: {}", action, reason));
}

}  // namespace shaderlab::vulkan
