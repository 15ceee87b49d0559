#include "runtime/vulkan/renderer/bindings.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "runtime/vulkan/spirv.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

constexpr std::size_t kUniformChunk = 1 << 18;
constexpr std::size_t kUnsetBufferSize = 1 << 16;

/// The format that a storage texture was compiled for; for any other texture, one that it can read.
VkFormat formatFor(const Resource& resource) {
  // clang-format off
  constexpr std::pair<std::string_view, VkFormat> kFormats[] = {
      {"r32f", VK_FORMAT_R32_SFLOAT}, {"rg32f", VK_FORMAT_R32G32_SFLOAT}, {"rgba32f", VK_FORMAT_R32G32B32A32_SFLOAT},
      {"r16f", VK_FORMAT_R16_SFLOAT}, {"rg16f", VK_FORMAT_R16G16_SFLOAT}, {"rgba16f", VK_FORMAT_R16G16B16A16_SFLOAT},
      {"r8", VK_FORMAT_R8_UNORM}, {"rg8", VK_FORMAT_R8G8_UNORM}, {"rgba8", VK_FORMAT_R8G8B8A8_UNORM},
      {"r8_snorm", VK_FORMAT_R8_SNORM}, {"rg8_snorm", VK_FORMAT_R8G8_SNORM}, {"rgba8_snorm", VK_FORMAT_R8G8B8A8_SNORM},
      {"r32i", VK_FORMAT_R32_SINT}, {"rg32i", VK_FORMAT_R32G32_SINT}, {"rgba32i", VK_FORMAT_R32G32B32A32_SINT},
      {"r32ui", VK_FORMAT_R32_UINT}, {"rg32ui", VK_FORMAT_R32G32_UINT}, {"rgba32ui", VK_FORMAT_R32G32B32A32_UINT}};
  // clang-format on
  for (const auto& [name, format] : kFormats) {
    if (name == resource.format) return format;
  }
  if (resource.comparison) return kShadowFormat;
  if (resource.type == ScalarType::Float) return kColorFormat;
  return resource.type == ScalarType::Int ? VK_FORMAT_R32G32B32A32_SINT : VK_FORMAT_R32G32B32A32_UINT;
}

bool suits(const DeviceImage& image, const Resource& resource) {
  if (image.shape != resource.shape || resource.type != ScalarType::Float) return false;
  if (resource.kind == ResourceKind::StorageTexture) return image.isTarget && !image.isDepth();
  return !resource.comparison || image.isDepth();
}

bool isWritten(const LoadedProgram& program, Slot slot) {
  return std::none_of(program.program->stages.begin(), program.program->stages.end(), [&](const auto& module) {
    const std::vector<Slot> unwritten = factsOf(*module).unwritten;
    return std::find(unwritten.begin(), unwritten.end(), slot) != unwritten.end();
  });
}

}  // namespace

std::vector<VkDescriptorSet> Bindings::describe(const Draw& draw, const LoadedProgram& program, const Layout& layout,
                                                const Context& context, const std::vector<Texture>& targets) {
  std::set<std::uint64_t> written;
  for (const Texture& target : targets) written.insert(target.handle);
  for (const LoadedResource& loaded : program.resources) {
    const std::uint64_t handle = draw.texture(loaded.name).handle;
    if (loaded.resource->kind != ResourceKind::StorageTexture || handle == 0) continue;
    if (std::any_of(targets.begin(), targets.end(), [&](const Texture& target) { return target.handle == handle; }))
      throw Error(fmt::format("`{}` cannot be the target that its pass draws into", loaded.resource->name));
    written.insert(handle);
  }

  std::vector<VkDescriptorSet> sets(layout.sets.size());
  std::transform(layout.sets.begin(), layout.sets.end(), sets.begin(),
                 [&](VkDescriptorSetLayout set) { return allocateSet(set); });
  const auto write = [&](Slot slot, VkDescriptorType type, const VkDescriptorImageInfo* image,
                         const VkDescriptorBufferInfo* buffer) {
    const VkWriteDescriptorSet update = {
        VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, sets[slot.set], slot.binding, 0, 1, type, image, buffer};
    device_.vk.UpdateDescriptorSets(device_.handle, 1, &update, 0, nullptr);
  };
  for (const LoadedBlock& block : program.blocks) {
    const VkDescriptorBufferInfo info = uniforms(draw, block);
    write(block.block->slot, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, nullptr, &info);
  }
  for (const LoadedResource& loaded : program.resources) {
    const Resource& resource = *loaded.resource;
    if (resource.kind == ResourceKind::StorageBuffer) {
      const VkDescriptorBufferInfo info = buffer(draw, loaded);
      write(resource.slot, descriptorTypeOf(resource), nullptr, &info);
    } else {
      Texture texture = draw.texture(loaded.name);
      if (resource.kind == ResourceKind::SampledTexture && written.contains(texture.handle))
        texture = copyOf(texture, storage_.image(texture).format);
      const VkDescriptorImageInfo info = image(draw, loaded, imageFor(texture, resource, context), context);
      write(resource.slot, descriptorTypeOf(resource), &info, nullptr);
      const Conversion key(texture.handle, formatFor(resource));
      if (resource.writable && conversions_.contains(key) && isWritten(program, resource.slot)) changed_.insert(key);
    }
  }
  return sets;
}

void Bindings::reset() {
  conversions_.clear();
  changed_.clear();
  transient_.run();
  pool_ = VK_NULL_HANDLE;
  uniforms_ = nullptr;
}

VkDescriptorSet Bindings::allocateSet(VkDescriptorSetLayout layout) {
  const Functions& vk = device_.vk;
  VkDescriptorSet set = VK_NULL_HANDLE;
  VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool_, 1, &layout};
  if (pool_ && vk.AllocateDescriptorSets(device_.handle, &info, &set) == VK_SUCCESS) return set;
  constexpr VkDescriptorPoolSize kSizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1024},
                                             {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 2048},
                                             {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 256},
                                             {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 256}};
  const VkDescriptorPoolCreateInfo pool = {
      VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 256, std::size(kSizes), kSizes};
  info.descriptorPool = pool_ = device_.create(vk.CreateDescriptorPool, vk.DestroyDescriptorPool, pool, transient_);
  check(vk.AllocateDescriptorSets(device_.handle, &info, &set), "make a descriptor set");
  return set;
}

VkDescriptorBufferInfo Bindings::uniforms(const Draw& draw, const LoadedBlock& block) {
  const std::size_t size = block.block->size, alignment = device_.abilities.limits.minUniformBufferOffsetAlignment;
  if (!uniforms_ || uniformsUsed_ + size > uniforms_->size) {
    uniforms_ = &storage_.buffer(storage_.createBuffer(std::max(size, kUniformChunk), transient_));
    uniformsUsed_ = 0;
  }
  const VkDescriptorBufferInfo info = {uniforms_->buffer, uniformsUsed_, size};
  draw.fill(block, uniforms_->bytes + uniformsUsed_);
  uniformsUsed_ += (size + alignment - 1) / alignment * alignment;
  return info;
}

VkDescriptorBufferInfo Bindings::buffer(const Draw& draw, const LoadedResource& resource) {
  Texture handle = draw.texture(resource.name);
  if (handle.handle == 0) handle = storage_.createBuffer(kUnsetBufferSize, transient_);
  const DeviceBuffer* found = storage_.findBuffer(handle);
  if (!found) throw Error(fmt::format("`{}` needs a buffer", resource.resource->name));
  device_.abilities.requireWithin(SHADERLAB_NAMED(device_.abilities.limits, maxStorageBufferRange),
                                  fmt::format("`{}`", resource.resource->name), found->size, "bytes");
  return {found->buffer, 0, VK_WHOLE_SIZE};
}

VkDescriptorImageInfo Bindings::image(const Draw& draw, const LoadedResource& loaded, const DeviceImage& image,
                                      const Context& context) {
  const Resource& resource = *loaded.resource;
  Sampling sampling = image.sampling;
  if (loaded.sampledLike != loaded.name) {
    const DeviceImage* other = storage_.findImage(draw.texture(loaded.sampledLike));
    sampling = other ? other->sampling : Sampling();
  }
  sampling = loaded.sampling.value_or(sampling);
  if (resource.type != ScalarType::Float || (image.isDepth() && !resource.comparison))
    sampling = {Filter::Point, sampling.wrap};
  return {sampler(sampling, resource.comparison ? context.shadowComparison() : Comparison::Disabled), image.view,
          VK_IMAGE_LAYOUT_GENERAL};
}

/// As in Unity, a slot that holds the wrong kind of texture reads the default one.
const DeviceImage& Bindings::imageFor(const Texture& texture, const Resource& resource, const Context& context) {
  const bool isStorage = resource.kind == ResourceKind::StorageTexture;
  const VkFormat format = formatFor(resource);
  if (const DeviceImage* image = storage_.findImage(texture)) {
    if (suits(*image, resource)) return isStorage && image->format != format ? converted(texture, format) : *image;
    if (isStorage)
      throw Error(
          fmt::format("`{}` can only be given a target, and only if it is an `RWTexture2D` of floats", resource.name));
  }
  const bool isMultisampled = resource.shape >= TextureShape::Multisampled;
  const bool isCube = resource.shape == TextureShape::Cube || resource.shape == TextureShape::CubeArray;
  const ImageDescription blank = {1, 1, format, isMultisampled ? 4U : 1U, resource.shape, isCube ? 6U : 1U};
  if (isStorage) {  // Not kept, or one draw would read what another wrote.
    const Texture scratch = storage_.createImage(blank, transient_);
    storage_.clear(scratch, {});
    return storage_.image(scratch);
  }

  Texture& standIn = standIns_[{texture.builtin, resource.shape, format, context.colorSpace(), context.farDepth()}];
  if (standIn.handle != 0) return storage_.image(standIn);
  if (format == kColorFormat && !isMultisampled) {
    Image picture = imageOf(texture.builtin, resource.shape, context.colorSpace());
    if (picture.shape != resource.shape) picture = imageOf(BuiltinTexture::White, resource.shape, context.colorSpace());
    standIn = storage_.upload(picture);
  } else {
    standIn = storage_.createImage(blank);
    storage_.clear(standIn, {resource.comparison ? context.farDepth() : 0});
  }
  return storage_.image(standIn);
}

Texture Bindings::copyOf(const Texture& original, VkFormat format) {
  const DeviceImage& image = storage_.image(original);
  const Texture copy = storage_.createImage({image.width, image.height, format}, transient_);
  storage_.copy(original, copy);
  return copy;
}

const DeviceImage& Bindings::converted(const Texture& target, VkFormat format) {
  const Conversion key(target.handle, format);
  if (!conversions_.contains(key)) conversions_.emplace(key, copyOf(target, format));
  return storage_.image(conversions_[key]);
}

void Bindings::writeBack() {
  for (const Conversion& key : std::exchange(changed_, {})) storage_.copy(conversions_.at(key), {key.first});
  conversions_.clear();
}

VkSampler Bindings::sampler(const Sampling& sampling, Comparison comparison) {
  VkSampler& sampler = samplers_[{sampling, comparison}];
  if (sampler) return sampler;
  const Abilities& device = device_.abilities;
  if (std::find(sampling.wrap.begin(), sampling.wrap.end(), Wrap::MirrorOnce) != sampling.wrap.end())
    device.require(SHADERLAB_NAMED(device, samplerMirrorClampToEdge), "the wrap mode MirrorOnce");
  VkSamplerCreateInfo info = samplerInfoOf(sampling);
  info.anisotropyEnable &= device.features.samplerAnisotropy;
  info.maxAnisotropy = std::min(info.maxAnisotropy, device.limits.maxSamplerAnisotropy);
  info.compareEnable = comparison != Comparison::Disabled;
  info.compareOp = compareOpOf(comparison);
  return sampler = device_.create(device_.vk.CreateSampler, device_.vk.DestroySampler, info, lasting_);
}

}  // namespace shaderlab::vulkan
