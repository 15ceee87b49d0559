// Shaders and materials.
#include "runtime/c_api/conversions.h"
#include "runtime/c_api/handles.h"
#include "shaderlab/material_file.h"
#include "shaderlab/package.h"

using namespace shaderlab;
using namespace shaderlab::c_api;

namespace {

LoadOptions optionsFor(std::uint32_t target) { return {enumerator(target, Target::Wgsl, "target")}; }

OwnedShader* load(Shader shader, std::uint32_t target) {
  return new OwnedShader(std::make_shared<const LoadedShader>(std::move(shader), optionsFor(target)));
}

shaderlab_texture_file fileOf(const TextureDescription& texture) {
  const auto& [filter, wrap, anisotropy] = texture.sampling;
  return {texture.file.c_str(),
          texture.width,
          texture.height,
          texture.layers,
          number(texture.shape),
          number(texture.format),
          number(filter),
          {number(wrap[0]), number(wrap[1]), number(wrap[2])},
          anisotropy,
          texture.normalMap,
          texture.mipmaps};
}

}  // namespace

shaderlab_status shaderlab_shader_load(const char* path, uint32_t target, const shaderlab_shader** shader) {
  return making(shader, {path}, [&] { return load(loadPackage(path), target); });
}

shaderlab_status shaderlab_shader_unpack(const void* bytes, size_t size, uint32_t target,
                                         const shaderlab_shader** shader) {
  return making(shader, {bytes}, [&] { return load(unpack({static_cast<const char*>(bytes), size}), target); });
}

shaderlab_status shaderlab_shader_manifest(const shaderlab_shader* shader, const char** json) {
  return making(json, {shader}, [&] {
    const OwnedShader& owned = owner(shader);
    std::call_once(owned.hasManifest, [&] { owned.manifest = manifestJson(owned.loaded->shader()); });
    return owned.manifest.c_str();
  });
}

void shaderlab_shader_free(const shaderlab_shader* shader) { delete static_cast<const OwnedShader*>(shader); }

shaderlab_status shaderlab_material_create(const shaderlab_shader* shader, shaderlab_material** material) {
  return making(material, {shader}, [&] { return new shaderlab_material(Material(owner(shader).loaded)); });
}

shaderlab_status shaderlab_materials_load(const char* const* paths, size_t count, uint32_t target,
                                          shaderlab_texture_callback on_texture, void* user,
                                          shaderlab_material** materials) {
  if (materials != nullptr) std::fill_n(materials, count, nullptr);
  return guarded({paths, materials}, [&] {
    const auto onTexture = [&](const TextureDescription& texture) -> std::uint64_t {
      const shaderlab_texture_file file = fileOf(texture);
      return on_texture != nullptr ? on_texture(user, &file) : 0;
    };
    MaterialLoader loader(onTexture, optionsFor(target));
    std::vector<std::unique_ptr<shaderlab_material>> loaded;
    for (const char* path : std::span(paths, count)) {
      if (path == nullptr) throw WrongCall("a path is NULL");
      loaded.push_back(std::make_unique<shaderlab_material>(loader.load(path)));
    }
    for (std::size_t i = 0; i < count; ++i) materials[i] = loaded[i].release();
  });
}

shaderlab_status shaderlab_material_load(const char* path, uint32_t target, shaderlab_texture_callback on_texture,
                                         void* user, shaderlab_material** material) {
  return shaderlab_materials_load(&path, 1, target, on_texture, user, material);
}

shaderlab_status shaderlab_material_describe(const shaderlab_material* material, shaderlab_material_info* info) {
  return guarded({material, info}, [&] {
    *info = {material->shader.get(), material->enabledPasses.get(), material->material.queue(),
             material->material.instancing};
  });
}

shaderlab_status shaderlab_material_set_shader(shaderlab_material* material, const shaderlab_shader* shader) {
  return guarded({material, shader}, [&] {
    Material changed = material->material;
    changed.setShader(owner(shader).loaded);
    *material = shaderlab_material(std::move(changed));
  });
}

shaderlab_status shaderlab_material_set_queue(shaderlab_material* material, int32_t queue) {
  return guarded({material}, [&] { material->material.queueOverride = queue; });
}

shaderlab_status shaderlab_material_set_float(shaderlab_material* material, const char* name, float value) {
  return guarded({material, name}, [&] { material->material.setFloat(name, value); });
}

shaderlab_status shaderlab_material_set_integer(shaderlab_material* material, const char* name, int32_t value) {
  return guarded({material, name}, [&] { material->material.setInteger(name, value); });
}

shaderlab_status shaderlab_material_set_vector(shaderlab_material* material, const char* name, const float value[4]) {
  return guarded({material, name, value}, [&] { material->material.setVector(name, copyOf<Vec4>(value)); });
}

shaderlab_status shaderlab_material_set_array(shaderlab_material* material, const char* name, const float* values,
                                              uint32_t width, size_t count) {
  return guarded({material, name, values}, [&] { setArray(material->material.values(), name, values, width, count); });
}

shaderlab_status shaderlab_material_set_texture(shaderlab_material* material, const char* name,
                                                const shaderlab_texture* texture) {
  return guarded({material, name, texture}, [&] { material->material.setTexture(name, textureOf(*texture)); });
}

shaderlab_status shaderlab_material_set_keyword(shaderlab_material* material, const char* name, bool enabled) {
  return guarded({material, name}, [&] { material->material.setKeyword(name, enabled); });
}

void shaderlab_material_free(shaderlab_material* material) { delete material; }
