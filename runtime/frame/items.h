// A scene's models as passes draw them: culled, sorted, and with all that depends on a material looked up once.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "runtime/frame/culling.h"
#include "shaderlab/scene.h"

namespace shaderlab::frame {

inline constexpr int kLastOpaqueQueue = 2500;

/// A material, with the SubShader that the camera draws it with.
struct Surface {
  const Material* material = nullptr;
  const LoadedSubShader* subshader = nullptr;  ///< Null where a replacement shader leaves it out.
  int queue = 0;
  const LoadedPass* shadowPass = nullptr;  ///< These two may be null. A pipeline may choose others.
  const LoadedPass* depthPass = nullptr;

  bool isOpaque() const { return queue <= kLastOpaqueQueue; }
  /// Null where there is no such pass, or the material has turned it off.
  const LoadedPass* passFor(std::string_view lightMode) const;
};

/// One instance of a model, or all that are drawn together.
struct Item {
  const Model* model;
  std::span<const Instance> instances;
  Box box;
  std::uint32_t surface;
  std::uint64_t order = 0;  ///< Of one in view.
};

/// By queue; then opaque things from front to back, and the others from back to front.
std::uint64_t orderOf(int queue, const glm::vec3& place, const Camera& camera);

/// The SubShader of `replacement` that has the material's value of a tag; the first for no tag. May be null.
const LoadedSubShader* replacementFor(const Material& material, const Material& replacement, std::string_view tag);

/// Throws unless the material was built for the scene's colour space and conventions.
void requireSameBuild(const Scene& scene, const Material& material);

class Items {
 public:
  void gather(const Scene& scene, const Frustum& view);

  std::span<Surface> surfaces() { return surfaces_; }
  const Surface& surfaceOf(const Item& item) const { return surfaces_[item.surface]; }
  /// With those out of view, which may cast shadows into it.
  std::span<const Item> all() const { return items_; }
  /// Those in view, in drawing order.
  std::span<const Item* const> opaque() const { return std::span(visible_).first(opaqueCount_); }
  std::span<const Item* const> transparent() const { return std::span(visible_).subspan(opaqueCount_); }

 private:
  std::uint32_t surfaceFor(const Scene& scene, const Material& material);
  void sort(const Scene& scene, const Frustum& view);

  std::vector<Surface> surfaces_;
  std::vector<std::uint32_t> surfaceTable_;  ///< Open addressing by material: a surface's place from 1, or 0.
  std::vector<Item> items_;
  std::vector<std::pair<std::uint64_t, const Item*>> keys_;
  std::vector<const Item*> visible_;
  std::size_t opaqueCount_ = 0;
};

}  // namespace shaderlab::frame
