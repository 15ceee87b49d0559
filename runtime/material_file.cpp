#include "shaderlab/material_file.h"

#include <fmt/core.h>

#include "runtime/package/files.h"
#include "shaderlab/package.h"

namespace shaderlab {

Material makeMaterial(const MaterialDescription& description, std::shared_ptr<const LoadedShader> shader,
                      const TextureCallback& onTexture) {
  Material material(std::move(shader));
  for (const auto& [name, value] : description.floats) material.setFloat(name, value);
  for (const auto& [name, value] : description.integers) material.setInteger(name, value);
  for (const auto& [name, value] : description.vectors) material.setVector(name, value);
  for (const auto& [name, slot] : description.textures) {
    material.setTiling(name, slot.tiling, slot.offset);
    if (!slot.image || !onTexture) continue;
    if (const std::uint64_t handle = onTexture(*slot.image))
      material.setTexture(name, {handle, slot.image->width, slot.image->height});
  }
  // As in Unity, the saved keywords count, and not those that the values would drive.
  for (const Property& property : material.shader().shader().properties) {
    for (const std::string& keyword : drivenKeywords(property)) material.setKeyword(keyword, false);
  }
  for (const std::string& keyword : description.keywords) material.setKeyword(keyword, true);
  material.queueOverride = description.queue;
  material.tagOverrides = description.tags;
  material.disabledLightModes = description.disabledPasses;
  material.instancing = description.instancing;
  return material;
}

Material MaterialLoader::load(const std::string& path) {
  const std::filesystem::path folder = nativePath(path).parent_path();
  const auto resolve = [&](const std::string& file) { return normalPath(folder / nativePath(file)); };
  const auto onTexture = [&](TextureDescription texture) {
    texture.file = resolve(texture.file);
    const auto known = textures_.find(texture);
    return known != textures_.end() ? known->second : textures_[texture] = onTexture_ ? onTexture_(texture) : 0;
  };
  try {
    const MaterialDescription description = parseMaterialJson(readFile(path));
    std::shared_ptr<const LoadedShader>& shader = shaders_[resolve(description.package)];
    if (!shader) {
      Shader package = loadPackage(resolve(description.package));
      LoadOptions options = options_;
      if (options.renderPipeline.empty()) options.renderPipeline = onlyPipelineOf(package);
      shader = std::make_shared<LoadedShader>(std::move(package), std::move(options));
    }
    return makeMaterial(description, shader, onTexture);
  } catch (const Error& error) {
    throw Error(fmt::format("cannot load the material `{}`: {}", path, error.what()));
  }
}

}  // namespace shaderlab
