#include "compiler/project/builtin_ids.h"

#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {
namespace {

// Without `Legacy Shaders/`. Some are here only so that a message can name them.
// clang-format off
constexpr std::pair<int, std::string_view> kShaders[] = {
    {1, "Diffuse Fast"}, {2, "Bumped Diffuse"}, {3, "Specular"}, {4, "Bumped Specular"}, {5, "Diffuse Detail"},
    {6, "VertexLit"}, {7, "Diffuse"}, {8, "Parallax Diffuse"}, {9, "Parallax Specular"}, {10, "Self-Illumin/Diffuse"},
    {11, "Self-Illumin/Bumped Diffuse"}, {12, "Self-Illumin/Specular"}, {13, "Self-Illumin/Bumped Specular"},
    {14, "Self-Illumin/VertexLit"}, {15, "Self-Illumin/Parallax Diffuse"}, {16, "Self-Illumin/Parallax Specular"},
    {17, "Hidden/InternalErrorShader"}, {20, "Reflective/Diffuse"}, {21, "Reflective/Bumped Diffuse"},
    {22, "Reflective/Specular"}, {23, "Reflective/Bumped Specular"}, {24, "Reflective/VertexLit"},
    {25, "Reflective/Bumped Unlit"}, {26, "Reflective/Bumped VertexLit"}, {27, "Reflective/Parallax Diffuse"},
    {28, "Reflective/Parallax Specular"}, {30, "Transparent/Diffuse"}, {31, "Transparent/Bumped Diffuse"},
    {32, "Transparent/Specular"}, {33, "Transparent/Bumped Specular"}, {34, "Transparent/VertexLit"},
    {35, "Transparent/Parallax Diffuse"}, {36, "Transparent/Parallax Specular"}, {45, "Standard (Specular setup)"},
    {46, "Standard"}, {47, "Autodesk Interactive"}, {50, "Transparent/Cutout/VertexLit"},
    {51, "Transparent/Cutout/Diffuse"}, {52, "Transparent/Cutout/Bumped Diffuse"}, {53, "Transparent/Cutout/Specular"},
    {54, "Transparent/Cutout/Bumped Specular"}, {100, "Decal"}, {101, "FX/Flare"}, {103, "Skybox/Cubemap"},
    {104, "Skybox/6 Sided"}, {106, "Skybox/Procedural"}, {108, "Skybox/Panoramic"}, {200, "Particles/Additive"},
    {201, "Particles/~Additive-Multiply"}, {202, "Particles/Additive (Soft)"}, {203, "Particles/Alpha Blended"},
    {204, "Particles/Blend"}, {205, "Particles/Multiply"}, {206, "Particles/Multiply (Double)"},
    {207, "Particles/Alpha Blended Premultiply"}, {208, "Particles/VertexLit Blended"},
    {209, "Particles/Anim Alpha Blended"}, {210, "Particles/Standard Surface"}, {211, "Particles/Standard Unlit"},
    {10101, "GUI/Text Shader"}, {10505, "Nature/Terrain/Diffuse"}, {10509, "Nature/Tree Soft Occlusion Bark"},
    {10511, "Nature/Tree Soft Occlusion Leaves"}, {10600, "Nature/Tree Creator Bark"},
    {10601, "Nature/Tree Creator Leaves"}, {10623, "Nature/Terrain/Standard"}, {10700, "Mobile/Skybox"},
    {10701, "Mobile/VertexLit"}, {10703, "Mobile/Diffuse"}, {10704, "Mobile/Bumped Diffuse"},
    {10705, "Mobile/Bumped Specular"}, {10708, "Mobile/Unlit (Supports Lightmap)"},
    {10720, "Mobile/Particles/Additive"}, {10721, "Mobile/Particles/Alpha Blended"},
    {10722, "Mobile/Particles/VertexLit Blended"}, {10723, "Mobile/Particles/Multiply"}, {10750, "Unlit/Transparent"},
    {10751, "Unlit/Transparent Cutout"}, {10752, "Unlit/Texture"}, {10753, "Sprites/Default"}, {10755, "Unlit/Color"},
    {10770, "UI/Default"}, {10800, "Sprites/Diffuse"}, {14000, "Nature/SpeedTree"},
    {14001, "Nature/SpeedTree Billboard"}, {14002, "Nature/SpeedTree8"},
};
// clang-format on

constexpr std::pair<std::string_view, std::string_view> kUrpShaders[] = {
    {"933532a4fcc9baf4fa0491de14d08ed7", "Universal Render Pipeline/Lit"},
    {"ee7e4c9a5f6364b688a332c67fc32cca", "Universal Render Pipeline/Complex Lit"},
    {"8d2bb70cbf9db8d4da26e15b26e74248", "Universal Render Pipeline/Simple Lit"},
    {"650dd9526735d5b46b79224bc6e94025", "Universal Render Pipeline/Unlit"},
    {"0ca6dca7396eb48e5849247ffd444914", "Universal Render Pipeline/Baked Lit"},
    {"b7839dad95683814aa64166edc107ae2", "Universal Render Pipeline/Particles/Lit"},
    {"8516d7a69675844a7a0b7095af7c46af", "Universal Render Pipeline/Particles/Simple Lit"},
    {"0406db5a14f94604a8c57ccfbc9f3b46", "Universal Render Pipeline/Particles/Unlit"},
    {"e260cfa7296ee7642b167f1eb5be5023", "Universal Render Pipeline/2D/Sprite-Lit-Default"},
    {"13c02b14c4d048fa9653293d54f6e0e1", "Universal Render Pipeline/2D/Sprite-Unlit-Default"},
    {"e6e9a19c3678ded42a3bc431ebef7dbd", "Hidden/Universal Render Pipeline/FallbackError"},
    {"da07703fcc09f8d4799221050659bd55", "Hidden/Shader Graph/FallbackError"},
};

}  // namespace

std::string_view builtinShaderName(std::int64_t fileId) {
  for (const auto& [id, name] : kShaders) {
    if (id == fileId) return name;
  }
  return {};
}

std::string builtinShaderPath(std::int64_t fileId) {
  const stdlib::File* shader = stdlib::findShader(builtinShaderName(fileId));
  return shader != nullptr ? childOf(stdlib::kRoot, shader->path) : "";
}

std::string_view standInShaderName(std::string_view guid) {
  for (const auto& [known, name] : kUrpShaders) {
    if (known == guid) return name;
  }
  return {};
}

std::string_view standInShaderGuid(std::string_view path) {
  const stdlib::File* shader = stdlib::find(path.substr(stdlib::kRoot.size() + 1));
  for (const auto& [guid, name] : kUrpShaders) {
    if (shader != nullptr && name == shader->shaderName) return guid;
  }
  return {};
}

}  // namespace shaderlab
