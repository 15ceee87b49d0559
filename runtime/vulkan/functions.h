// Vulkan's functions as a table. Global pointers named as the functions are would clash with an engine's own loader.
#pragma once

#include <vulkan/vulkan_core.h>

#include <string_view>

// clang-format off
#define SHADERLAB_INSTANCE_FUNCTIONS(X) \
  X(DestroyInstance) X(EnumeratePhysicalDevices) X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceProperties2) \
  X(GetPhysicalDeviceFeatures2) X(GetPhysicalDeviceMemoryProperties) X(GetPhysicalDeviceQueueFamilyProperties) \
  X(GetPhysicalDeviceFormatProperties) X(GetPhysicalDeviceImageFormatProperties) X(CreateDevice) X(GetDeviceProcAddr) \
  X(EnumerateDeviceExtensionProperties) X(CreateDebugUtilsMessengerEXT) X(DestroyDebugUtilsMessengerEXT)

#define SHADERLAB_DEVICE_FUNCTIONS(X) \
  X(CreateShaderModule) X(DestroyShaderModule) X(CreateDescriptorSetLayout) X(DestroyDescriptorSetLayout) \
  X(CreatePipelineLayout) X(DestroyPipelineLayout) X(CreateGraphicsPipelines) X(CreateComputePipelines) \
  X(DestroyPipeline) X(DestroyDevice) X(GetDeviceQueue) X(QueueSubmit) X(QueueWaitIdle) X(CreateCommandPool) \
  X(DestroyCommandPool) X(AllocateCommandBuffers) X(BeginCommandBuffer) X(EndCommandBuffer) X(AllocateMemory) \
  X(FreeMemory) X(MapMemory) X(CreateBuffer) X(DestroyBuffer) X(GetBufferMemoryRequirements) X(BindBufferMemory) \
  X(CreateImage) X(DestroyImage) X(GetImageMemoryRequirements) X(BindImageMemory) X(CreateImageView) \
  X(DestroyImageView) X(CreateSampler) X(DestroySampler) X(CreateDescriptorPool) X(DestroyDescriptorPool) \
  X(AllocateDescriptorSets) X(UpdateDescriptorSets) X(CmdPipelineBarrier) X(CmdBeginRendering) X(CmdEndRendering) \
  X(CmdSetViewport) X(CmdSetScissor) X(CmdBindPipeline) X(CmdBindDescriptorSets) X(CmdBindVertexBuffers) \
  X(CmdBindIndexBuffer) X(CmdDrawIndexed) X(CmdDispatch) X(CmdClearColorImage) X(CmdClearDepthStencilImage) \
  X(CmdCopyBufferToImage) X(CmdCopyImageToBuffer) X(CmdCopyImage) X(CmdBlitImage) X(CmdResolveImage)
// clang-format on

namespace shaderlab::vulkan {

/// A function that the instance or the device lacks is null.
struct Functions {
#define SHADERLAB_DECLARE(name) PFN_vk##name name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  SHADERLAB_INSTANCE_FUNCTIONS(SHADERLAB_DECLARE)
  SHADERLAB_DEVICE_FUNCTIONS(SHADERLAB_DECLARE)
#undef SHADERLAB_DECLARE

  void load(VkInstance instance, PFN_vkGetInstanceProcAddr getProcAddress);
  void load(VkDevice device, PFN_vkGetDeviceProcAddr getProcAddress);
};

/// Opens the system's Vulkan loader, which then stays open. Null where there is none.
PFN_vkGetInstanceProcAddr openLoader();

/// Throws "Vulkan could not ACTION" unless the result is a success.
void check(VkResult result, std::string_view action);

/// Calls one of Vulkan's functions that make an object, and checks the result.
template <class Info, class Handle>
Handle make(VkResult(VKAPI_PTR* create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*), VkDevice device,
            const Info& info, std::string_view action) {
  Handle made = VK_NULL_HANDLE;
  check(create(device, &info, nullptr, &made), action);
  return made;
}

}  // namespace shaderlab::vulkan
