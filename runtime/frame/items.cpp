#include "runtime/frame/items.h"

#include <algorithm>
#include <bit>

#include "runtime/ascii.h"
#include "runtime/bounded_cache.h"
#include "shaderlab/error.h"

namespace shaderlab::frame {
namespace {

Surface makeSurface(const Scene& scene, const Material& material) {
  requireSameBuild(scene, material);
  Surface surface = {&material, &material.shader().subshader(), material.queue()};
  if (scene.replacement) {
    surface.subshader = replacementFor(material, *scene.replacement, scene.replacementTag);
    if (!surface.subshader) return surface;
    surface.queue = surface.subshader->queue;
  }
  surface.depthPass = surface.passFor("ShadowCaster");
  if (!equalIgnoringCase(material.tag("ForceNoShadowCasting"), "True")) surface.shadowPass = surface.depthPass;
  return surface;
}

}  // namespace

std::uint64_t orderOf(int queue, const glm::vec3& place, const Camera& camera) {
  // Its bits are in its order.
  const auto distance = std::bit_cast<std::uint32_t>(glm::distance(place, toGlm(camera.position)));
  return static_cast<std::uint64_t>(std::int64_t{queue} - INT32_MIN) << 32 |
         (queue <= kLastOpaqueQueue ? distance : ~distance);
}

const LoadedPass* Surface::passFor(std::string_view lightMode) const {
  const LoadedPass* pass = subshader ? subshader->passFor(lightMode) : nullptr;
  return pass && material->isEnabled(*pass) ? pass : nullptr;
}

const LoadedSubShader* replacementFor(const Material& material, const Material& replacement, std::string_view tag) {
  for (const LoadedSubShader& subshader : replacement.shader().subshaders()) {
    const auto own = subshader.tags.find(tag);
    if (tag.empty() || (own != subshader.tags.end() && equalIgnoringCase(own->second, material.tag(tag))))
      return &subshader;
  }
  return nullptr;
}

void requireSameBuild(const Scene& scene, const Material& material) {
  const LoadedShader& shader = material.shader();
  if (shader.shader().colorSpace == scene.colorSpace && shader.target().conventions == scene.conventions) return;
  throw Error("`" + shader.shader().name +
              "` was built for another colour space or other conventions than the scene's");
}

std::uint32_t Items::surfaceFor(const Scene& scene, const Material& material) {
  for (std::size_t at = scramble(reinterpret_cast<std::uintptr_t>(&material));; ++at) {
    std::uint32_t& place = surfaceTable_[at & (surfaceTable_.size() - 1)];
    if (place == 0) {
      surfaces_.push_back(makeSurface(scene, material));
      place = static_cast<std::uint32_t>(surfaces_.size());
    }
    if (surfaces_[place - 1].material == &material) return place - 1;
  }
}

void Items::gather(const Scene& scene, const Frustum& view) {
  surfaces_.clear();
  surfaceTable_.assign(std::bit_ceil(2 * scene.models.size()), 0);
  items_.clear();
  for (const Model& model : scene.models) {
    if (model.range.handle == 0 || !model.material) throw Error("a model needs a mesh and a material");
    const std::uint32_t surface = surfaceFor(scene, *model.material);
    if (!surfaces_[surface].subshader) continue;
    for (const Instance& instance : model.instances) {
      const Box box = boxOf(model.bounds.value_or(model.range.bounds), instance.transform);
      if (!model.instancing || &instance == &model.instances.front()) {
        items_.push_back({&model, {&instance, model.instancing ? model.instances.size() : 1}, box, surface});
      } else {
        items_.back().box = merged(items_.back().box, box);
      }
    }
  }
  sort(scene, view);
}

void Items::sort(const Scene& scene, const Frustum& view) {
  keys_.clear();
  keys_.reserve(items_.size());
  opaqueCount_ = 0;
  for (Item& item : items_) {
    if (item.model->isCulled && !view.touches(item.box)) continue;
    const glm::vec3 place = item.model->bounds ? item.box.center : glm::vec3(toGlm(item.instances[0].transform)[3]);
    keys_.emplace_back(item.order = orderOf(surfaceOf(item).queue, place, scene.camera), &item);
    opaqueCount_ += surfaceOf(item).isOpaque();
  }
  std::sort(keys_.begin(), keys_.end());  // Ties keep the scene's order.
  visible_.clear();
  visible_.reserve(items_.size());
  for (const auto& [key, item] : keys_) visible_.push_back(item);
}

}  // namespace shaderlab::frame
