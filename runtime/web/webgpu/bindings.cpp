#include "runtime/web/webgpu/bindings.h"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/webgpu_format.h"

namespace shaderlab::webgpu {
namespace {

constexpr std::size_t kUnsetBufferSize = 1 << 16;

ImageDescription oneTexel(std::string format, TextureShape shape) {
  const bool isCube = shape == TextureShape::Cube || shape == TextureShape::CubeArray;
  return {1, 1, std::move(format), shape == TextureShape::Multisampled ? 4U : 1U, shape, isCube ? 6U : 1U};
}

bool suits(const DeviceImage& image, const Resource& resource) {
  return (image.samples > 1 ? TextureShape::Multisampled : image.shape) == resource.shape &&
         resource.type == ScalarType::Float && (!resource.comparison || image.isDepth());
}

}  // namespace

const DeviceImage& Bindings::standIn(const frame::Binding& binding, const Resource& resource) {
  const std::string key = {static_cast<char>(binding.builtin), static_cast<char>(binding.colorSpace),
                           static_cast<char>(resource.shape), static_cast<char>(resource.type),
                           static_cast<char>(resource.comparison)};
  std::uint64_t& handle = standIns_[key];
  if (handle != 0) return storage_.image(handle);
  if (resource.comparison || resource.type != ScalarType::Float || resource.shape == TextureShape::Multisampled) {
    const char* formats[] = {resource.comparison ? "depth16unorm" : "rgba8unorm", "rgba8sint", "rgba8uint"};
    handle = storage_.createImage(oneTexel(formats[static_cast<std::size_t>(resource.type)], resource.shape));
  } else {
    Image image = frame::standInFor(binding, resource.shape);
    image.mipmaps = !image.smallerLevels.empty();
    handle = storage_.upload(image);
  }
  return storage_.image(handle);
}

/// As in Unity, a slot that holds the wrong kind of texture reads the default one.
Bindings::Slot Bindings::sampled(const frame::Binding& binding, const Resource& resource, bool isWritten) {
  const DeviceImage* image = storage_.findImage(binding.handle);
  const bool isUnset = image == nullptr || !suits(*image, resource);
  if (isUnset) {
    image = &standIn(binding, resource);
  } else if (isWritten) {
    copy_(binding.handle, scratch_.emplace_back(storage_.createImage({image->width, image->height, image->format})));
    image = &storage_.image(scratch_.back());
  }
  const bool isUnfiltered = !resource.comparison && (!image->isFilterable || resource.type != ScalarType::Float);
  const DeviceImage* like = binding.sampledLike == binding.handle ? image : storage_.findImage(binding.sampledLike);
  const Sampling sampling = frame::samplingOf(binding, resource, like ? like->sampling : Sampling(), isUnfiltered);
  // Where there is no shadow map, all is lit.
  const Comparison comparison = resource.comparison && isUnset ? Comparison::Always : binding.comparison;
  Object& sampler = samplers_[{sampling, comparison}];
  if (!sampler) sampler = call(kDevice, "createSampler", samplerJson(sampling, comparison));
  return {&image->view, &sampler, isUnfiltered};
}

Bindings::Slot Bindings::written(std::uint64_t handle, const Resource& resource) {
  ImageDescription description = oneTexel(webGpuFormatOf(resource), resource.shape);
  if (handle != 0) {
    const DeviceImage& target = storage_.image(handle);
    if (!suits(target, resource) || target.isDepth() || target.shape != TextureShape::Flat)
      throw Error("`" + resource.name + "` can only be given a target, and only if it is an `RWTexture2D` of floats");
    description.width = target.width;
    description.height = target.height;
  }
  const std::uint64_t copy = scratch_.emplace_back(storage_.createImage(description, 0, true));
  if (handle != 0) copy_(handle, copy);
  if (handle != 0 && resource.writable) copiesBack_.emplace_back(copy, handle);
  return {&storage_.image(copy).view};
}

Bindings::Slot Bindings::buffer(std::uint64_t handle, const Resource& resource) {
  if (handle == 0) handle = scratch_.emplace_back(storage_.createBuffer({}, BufferUse::Storage, kUnsetBufferSize));
  const DeviceBuffer* found = storage_.findBuffer(handle);
  if (found == nullptr) throw Error("`" + resource.name + "` needs a buffer");
  return {&found->buffer};
}

std::uint32_t Bindings::groupOf(const Object& layout, const Reflection& reflection, std::span<const Slot> slots,
                                const Object& uniforms) {
  key_.assign({layout.id(), uniforms.id()});
  for (const Slot& slot : slots) key_.insert(key_.end(), {slot.resource->id(), slot.sampler ? slot.sampler->id() : 0});
  Object& group = groups_[key_];
  if (group) return group.id();

  std::vector<std::string> entries;
  const auto add = [&](std::uint32_t binding, std::string_view resource) {
    entries.push_back(fmt::format(R"({{"binding":{},"resource":{}}})", binding, resource));
  };
  for (const UniformBlock& block : reflection.blocks)
    add(block.slot.binding, fmt::format(R"({{"buffer":{},"size":{}}})", uniforms.json(), block.size));
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Resource& resource = reflection.resources[i];
    const std::string json = slots[i].resource->json();
    add(resource.slot.binding, resource.kind == ResourceKind::StorageBuffer ? R"({"buffer":)" + json + '}' : json);
    if (const std::int32_t sampler = resource.samplerBinding.value_or(Resource::kNoSampler);
        sampler >= 0 && slots[i].sampler)
      add(sampler, slots[i].sampler->json());
  }
  group = call(kDevice, "createBindGroup",
               fmt::format(R"({{"layout":{},"entries":[{}]}})", layout.json(), fmt::join(entries, ",")));
  return group.id();
}

Bindings::Groups Bindings::prepare(const frame::Invocation& invocation, const frame::Attachments& attachments,
                                   const Object& uniforms) {
  if (std::exchange(releases_, storage_.releases()) != storage_.releases()) groups_.clear();
  firstScratch_ = scratch_.size();
  copiesBack_.clear();
  slots_.clear();
  Unfiltered unfiltered;
  for (std::size_t i = 0; i < invocation.bindings.size(); ++i) {
    const Resource& resource = *invocation.program->resources[i].resource;
    const frame::Binding& binding = invocation.bindings[i];
    const bool isWritten = frame::isWritten(binding.handle, invocation, attachments);
    slots_.push_back(resource.kind == ResourceKind::SampledTexture   ? sampled(binding, resource, isWritten)
                     : resource.kind == ResourceKind::StorageTexture ? written(binding.handle, resource)
                                                                     : buffer(binding.handle, resource));
    unfiltered.set(i, slots_.back().isUnfiltered);
  }
  Groups groups{&pipelines_.layoutFor(*invocation.program, unfiltered)};
  std::span<const Slot> rest = slots_;
  for (std::size_t i = 0; i < groups.layout->groups.size(); ++i) {
    const Reflection& reflection = invocation.program->program->stages[i]->reflection;
    groups.ids.at(i) = groupOf(groups.layout->groups[i], reflection, rest.first(reflection.resources.size()), uniforms);
    rest = rest.subspan(reflection.resources.size());
  }
  return groups;
}

void Bindings::finish() {
  for (const auto& [copy, target] : std::exchange(copiesBack_, {})) copy_(copy, target);
}

void Bindings::releaseScratch() {
  for (const std::uint64_t handle : std::exchange(scratch_, {})) storage_.release(handle);
}

}  // namespace shaderlab::webgpu
