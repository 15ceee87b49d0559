#include "runtime/vulkan/device/gpu.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

constexpr const char* kNoVulkan =
    "rendering needs a Vulkan 1.3 driver, and none was found; install the graphics card's, or on Debian `libvulkan1` "
    "and `mesa-vulkan-drivers`, which work without a GPU";

/// Calls one of Vulkan's functions that give a count and then a list.
template <class T, class Query>
std::vector<T> listOf(Query query) {
  std::uint32_t count = 0;
  query(&count, nullptr);
  std::vector<T> list(count);
  query(&count, list.data());
  list.resize(count);
  return list;
}

VKAPI_ATTR VkBool32 VKAPI_CALL onMessage(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                                         const VkDebugUtilsMessengerCallbackDataEXT* message, void* handler) {
  // Vulkan discards an output that has no attachment, as Unity does with a shadow caster's colour.
  const std::string_view id = message->pMessageIdName != nullptr ? message->pMessageIdName : "";
  if (id.starts_with("Undefined-Value-ShaderOutputNotConsumed")) return VK_FALSE;
  (*static_cast<std::function<void(std::string_view)>*>(handler))(message->pMessage);
  return VK_FALSE;
}

int rankOf(VkPhysicalDeviceType type) {
  return type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 3 : type == VK_PHYSICAL_DEVICE_TYPE_CPU ? 1 : 2;
}

}  // namespace

Gpu::Gpu(std::function<void(std::string_view)> onValidation) : onValidation_(std::move(onValidation)) {
  createInstance();
  choosePhysicalDevice();
  readLimits();
  createDevice();
  createCommandBuffer();
}

Gpu::Gpu(const DeviceSetup& setup)
    : handle(setup.device), physical(setup.physical), family_(setup.queueFamily), queue_(setup.queue) {
  if (!setup.getProcAddress || !setup.instance || !physical || !handle || !queue_)
    throw Error("a Vulkan device needs `getProcAddress`, an instance, a physical device, a device and a queue");
  vk.load(setup.instance, setup.getProcAddress);
  vk.load(handle, vk.GetDeviceProcAddr);
  if (!vk.CmdBeginRendering) throw Error("the device was not made for Vulkan 1.3");
  readLimits();
  abilities.features = setup.features;
  abilities.samplerMirrorClampToEdge = setup.samplerMirrorClampToEdge;
  for (const std::string& extension : setup.extensions) noteExtension(extension);
  createCommandBuffer();
}

void Gpu::noteExtension(std::string_view name) {
  abilities.conservativeRasterization |= name == VK_EXT_CONSERVATIVE_RASTERIZATION_EXTENSION_NAME;
  abilities.advancedBlending |= name == VK_EXT_BLEND_OPERATION_ADVANCED_EXTENSION_NAME;
  abilities.viewportIndexLayer |= name == VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME;
}

void Gpu::createCommandBuffer() {
  const VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                        VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, family_};
  const VkCommandBufferAllocateInfo buffer = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr,
                                              create(vk.CreateCommandPool, vk.DestroyCommandPool, pool, cleanup_),
                                              VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  check(vk.AllocateCommandBuffers(handle, &buffer, &ownCommands_), "make a command buffer");
  commands_ = ownCommands_;
}

void Gpu::createInstance() {
  const PFN_vkGetInstanceProcAddr getProcAddress = openLoader();
  if (!getProcAddress) throw frame::NoDriver(kNoVulkan);
  const char* layer = "VK_LAYER_KHRONOS_validation";
  const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  const std::uint32_t count = onValidation_ ? 1 : 0;
  const VkApplicationInfo application = {
      .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "shaderlab", .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info = {
      VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, nullptr, 0, &application, count, &layer, count, &extension};
  const VkResult result =
      reinterpret_cast<PFN_vkCreateInstance>(getProcAddress(nullptr, "vkCreateInstance"))(&info, nullptr, &instance_);
  if (result == VK_ERROR_LAYER_NOT_PRESENT)
    throw Error("Vulkan's validation layers are missing; on Debian, install `vulkan-validationlayers`");
  if (result != VK_SUCCESS) throw frame::NoDriver(kNoVulkan);
  vk.load(instance_, getProcAddress);
  cleanup_.add([this] { vk.DestroyInstance(instance_, nullptr); });
  if (!onValidation_) return;

  // Performance messages are left out: they say that a pass writes an output which this use of it ignores.
  const VkDebugUtilsMessengerCreateInfoEXT messages = {
      VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      nullptr,
      0,
      VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      onMessage,
      &onValidation_};
  VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
  check(vk.CreateDebugUtilsMessengerEXT(instance_, &messages, nullptr, &messenger), "listen to the validation layers");
  cleanup_.add([this, messenger] { vk.DestroyDebugUtilsMessengerEXT(instance_, messenger, nullptr); });
}

void Gpu::choosePhysicalDevice() {
  int best = 0;
  for (VkPhysicalDevice candidate :
       listOf<VkPhysicalDevice>([&](auto... list) { vk.EnumeratePhysicalDevices(instance_, list...); })) {
    VkPhysicalDeviceProperties found;
    vk.GetPhysicalDeviceProperties(candidate, &found);
    const auto families = listOf<VkQueueFamilyProperties>(
        [&](auto... list) { vk.GetPhysicalDeviceQueueFamilyProperties(candidate, list...); });
    constexpr VkQueueFlags kNeeded = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (std::uint32_t family = 0; family < families.size(); ++family) {
      if (found.apiVersion < VK_API_VERSION_1_3 || (families[family].queueFlags & kNeeded) != kNeeded ||
          rankOf(found.deviceType) <= best)
        continue;
      best = rankOf(found.deviceType);
      physical = candidate;
      family_ = family;
    }
  }
  if (!physical) throw frame::NoDriver(kNoVulkan);
}

void Gpu::readLimits() {
  VkPhysicalDeviceVulkan13Properties third = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES};
  VkPhysicalDeviceVulkan11Properties first = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES, &third};
  VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &first};
  vk.GetPhysicalDeviceProperties2(physical, &all);
  abilities = {all.properties.deviceName, all.properties.limits, first.maxMemoryAllocationSize, third.maxBufferSize};
}

void Gpu::createDevice() {
  // Any shader may come, so every feature is on. Without point sizes, the points of a geometry stage are one pixel.
  VkPhysicalDeviceVulkan13Features third = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features second = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &third};
  VkPhysicalDeviceVulkan11Features first = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &second};
  VkPhysicalDeviceFeatures2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &first};
  vk.GetPhysicalDeviceFeatures2(physical, &all);
  all.features.shaderTessellationAndGeometryPointSize = VK_FALSE;
  abilities.features = all.features;
  abilities.samplerMirrorClampToEdge = second.samplerMirrorClampToEdge;

  const auto offered = listOf<VkExtensionProperties>(
      [&](auto... list) { vk.EnumerateDeviceExtensionProperties(physical, nullptr, list...); });
  std::vector<const char*> names;
  // A device that offers the portability subset must have it on.
  for (const char* name :
       {VK_EXT_CONSERVATIVE_RASTERIZATION_EXTENSION_NAME, VK_EXT_BLEND_OPERATION_ADVANCED_EXTENSION_NAME,
        VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME, "VK_KHR_portability_subset"}) {
    const auto isNamed = [&](const VkExtensionProperties& one) { return std::string_view(one.extensionName) == name; };
    if (std::ranges::any_of(offered, isNamed)) noteExtension(names.emplace_back(name));
  }

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, family_, 1, &priority};
  const VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,     &all,        0, 1, &queue, 0, nullptr,
                                   static_cast<std::uint32_t>(names.size()), names.data()};
  check(vk.CreateDevice(physical, &info, nullptr, &handle), "open the device");
  vk.load(handle, vk.GetDeviceProcAddr);
  cleanup_.add([this] { vk.DestroyDevice(handle, nullptr); });
  vk.GetDeviceQueue(handle, family_, 0, &queue_);
}

VkDeviceMemory Gpu::allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags wanted, Cleanup& owner) {
  abilities.requireWithin(SHADERLAB_NAMED(abilities, maxMemoryAllocationSize), "an image or buffer", requirements.size,
                          "bytes");
  abilities.requireWithin(SHADERLAB_NAMED(abilities.limits, maxMemoryAllocationCount), "the scene", allocations_ + 1,
                          "images and buffers");
  VkPhysicalDeviceMemoryProperties memory;
  vk.GetPhysicalDeviceMemoryProperties(physical, &memory);
  for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if ((requirements.memoryTypeBits >> type & 1) == 0 || (memory.memoryTypes[type].propertyFlags & wanted) != wanted)
      continue;
    if (const VkDeviceSize heap = memory.memoryHeaps[memory.memoryTypes[type].heapIndex].size;
        requirements.size > heap) {
      throw Error(
          fmt::format("an image or buffer needs {} MB, and the device has {}", requirements.size >> 20, heap >> 20));
    }
    const VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, requirements.size, type};
    VkDeviceMemory allocated = create(vk.AllocateMemory, vk.FreeMemory, info, owner);
    ++allocations_;
    owner.add([this] { --allocations_; });
    return allocated;
  }
  throw Error("the Vulkan device has no suitable memory");
}

VkCommandBuffer Gpu::commands() {
  if (!isRecording_) {
    const VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vk.BeginCommandBuffer(commands_, &begin), "record commands");
    isRecording_ = true;
  }
  if (std::exchange(isRendering_, false)) vk.CmdEndRendering(commands_);
  const VkMemoryBarrier everything = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
  vk.CmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &everything, 0, nullptr,
                        0, nullptr);
  return commands_;
}

void Gpu::beginRendering(const VkRenderingInfo& info) {
  vk.CmdBeginRendering(commands(), &info);
  isRendering_ = true;
}

void Gpu::borrow(VkCommandBuffer commands) {
  commands_ = commands;
  isRecording_ = true;
}

void Gpu::giveBack() {
  commands();
  commands_ = ownCommands_;
  isRecording_ = false;
}

void Gpu::finish() {
  if (!isRecording_) return;
  commands();
  isRecording_ = false;
  check(vk.EndCommandBuffer(commands_), "record commands");
  const VkSubmitInfo submit = {
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
  check(vk.QueueSubmit(queue_, 1, &submit, VK_NULL_HANDLE), "run commands");
  check(vk.QueueWaitIdle(queue_), "run commands");
}

}  // namespace shaderlab::vulkan
