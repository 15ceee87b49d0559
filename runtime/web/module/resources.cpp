// The calls that make textures, buffers and meshes.
#include <algorithm>
#include <bit>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>

#include "runtime/web/module/state.h"
#include "shaderlab/skinning.h"

namespace shaderlab::web {
namespace {

/// A browser's own decoders lose the colour of transparent texels, or apply a colour profile.
std::vector<std::uint8_t> decodePng(std::string_view file) {
  int width = 0, height = 0;
  stbi_set_flip_vertically_on_load(1);
  const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &width,
                            &height, nullptr, 4),
      stbi_image_free);
  if (!texels) throw Error(std::string("the PNG file cannot be read: ") + stbi_failure_reason());
  return {texels.get(), texels.get() + std::size_t{4} * width * height};
}

Image readImage(Arguments& given) {
  Image image{given.word(), given.word(), given.word(), given.choice<TextureShape>(), given.choice<TexelFormat>()};
  image.sampling = given.sampling();
  image.mipmaps = given.flag();
  const bool isPng = given.flag();
  const std::string_view first = given.bytes();
  image.bytes = isPng ? decodePng(first) : std::vector<std::uint8_t>(first.begin(), first.end());
  image.smallerLevels.resize(given.word());
  for (std::vector<std::uint8_t>& level : image.smallerLevels) given.list(level);
  return image;
}

double handleOf(const Texture& texture) { return static_cast<double>(texture.handle); }

}  // namespace

SHADERLAB_CALL(createTexture) { return handleOf(state().device->upload(readImage(given))); }

/// Replies with the cube's size, and the ambient light that it gives, in linear colours.
SHADERLAB_CALL(createReflection) {
  const Image cube = readImage(given), reflection = reflectionOf(cube);
  auto ambient = std::bit_cast<std::array<float, 9>>(ambientOf(cube));
  std::ranges::transform(ambient, ambient.begin(), srgbToLinear);
  const std::pair answer(static_cast<float>(reflection.width), ambient);
  reply({reinterpret_cast<const char*>(&answer), sizeof answer});
  return handleOf(state().device->upload(reflection));
}

SHADERLAB_CALL(createTarget) {
  const auto [width, height] = given.next<std::array<std::uint32_t, 2>>();
  return handleOf(state().device->createTarget(width, height));
}

SHADERLAB_CALL(createBuffer) {
  if (state().device->target() != Target::Wgsl)
    throw Error("WebGL has no buffers for shaders; use WebGPU, or a texture");
  return handleOf(state().device->createBuffer(given.bytes()));
}

SHADERLAB_CALL(releaseTexture) {
  state().device->release(given.word());
  return 0;
}

/// Replies with RGBA floats.
SHADERLAB_CALL(readTarget) {
  const Image image = state().device->read(given.texture());
  std::vector<Vec4> texels(std::size_t{image.width} * image.height);
  for (std::uint32_t i = 0; i < texels.size(); ++i) texels[i] = image.at(i % image.width, i / image.width);
  reply({reinterpret_cast<const char*>(texels.data()), texels.size() * sizeof(Vec4)});
  return 0;
}

SHADERLAB_CALL(createMesh) {
  const auto mesh = std::make_shared<Mesh>();
  given.list(mesh->positions);
  given.list(mesh->normals);
  given.list(mesh->tangents);
  given.list(mesh->colors);
  for (std::vector<Vec2>& uvs : mesh->uvs) given.list(uvs);
  given.list(mesh->indices);
  given.list(mesh->bones);
  given.list(mesh->boneWeights);
  mesh->morphTargets.resize(given.word());
  for (MorphTarget& target : mesh->morphTargets) {
    for (std::vector<Vec3>* changes : {&target.positions, &target.normals, &target.tangents}) given.list(*changes);
  }
  complete(*mesh);
  frame::Device& device = *state().device;
  const Texture morphs = mesh->morphTargets.empty() ? Texture() : device.upload(morphImageOf(*mesh));
  mesh->morphTargets.clear();
  return state().add(state().meshes, {device.upload(mesh), mesh->positions.size(), morphs});
}

SHADERLAB_CALL(releaseMesh) {
  const std::uint32_t id = given.word();
  for (const std::uint64_t handle : {state().meshes[id].range.handle, state().meshes[id].morphs.handle})
    state().device->release(handle);
  state().meshes.erase(id);
  return 0;
}

}  // namespace shaderlab::web
