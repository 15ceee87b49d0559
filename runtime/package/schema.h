// The objects of a manifest and of a material file, member by member. The writer and the reader both walk these lists.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shaderlab/material_file.h"
#include "shaderlab/shader.h"

namespace shaderlab::schema {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

constexpr auto namesOf(Stage) { return kStageNames; }
constexpr auto namesOf(Target) { return kTargetNames; }
constexpr auto namesOf(PropertyType) { return kPropertyTypeNames; }
constexpr Names<2> namesOf(ColorSpace) { return {"linear", "gamma"}; }
constexpr Names<3> namesOf(PassKind) { return {"draw", "grab", "kernel"}; }
constexpr Names<3> namesOf(KeywordKind) { return {"multi_compile", "shader_feature", "dynamic_branch"}; }
constexpr Names<4> namesOf(ScalarType) { return {"float", "int", "uint", "bool"}; }
constexpr Names<3> namesOf(ResourceKind) { return {"sampledTexture", "storageTexture", "storageBuffer"}; }
constexpr Names<7> namesOf(TextureShape) { return {"2D", "2DArray", "3D", "Cube", "CubeArray", "2DMS", "2DMSArray"}; }
constexpr Names<3> namesOf(TexelFormat) { return {"unorm8", "srgb8", "float32"}; }
constexpr Names<3> namesOf(Filter) { return {"point", "bilinear", "trilinear"}; }
constexpr Names<4> namesOf(Wrap) { return {"repeat", "clamp", "mirror", "mirrorOnce"}; }

/// `const T&` for the writer, and `T&` for the reader.
template <class Archive, class T>
using Ref = typename Archive::template Ref<T>;

template <class Archive>
void members(Archive& member, Ref<Archive, Uniform> uniform) {
  member("name", uniform.name);
  member.optional("codeName", uniform.codeName);
  member("type", uniform.type);
  member("rows", uniform.rows);
  member("columns", uniform.columns);
  member("offset", uniform.offset);
  member.optional("arraySize", uniform.arraySize);
  member.optional("arrayStride", uniform.arrayStride);
  member.optional("default", uniform.defaultValue);
}

template <class Archive>
void members(Archive& member, Ref<Archive, UniformBlock> block) {
  member("name", block.name);
  member("set", block.slot.set);
  member("binding", block.slot.binding);
  member("size", block.size);
  member("uniforms", block.uniforms);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Resource> resource) {
  member("name", resource.name);
  member("codeName", resource.codeName);
  member("kind", resource.kind);
  member("set", resource.slot.set);
  member("binding", resource.slot.binding);
  member("shape", resource.shape);
  member("type", resource.type);
  member("components", resource.components);
  member.optional("sampler", resource.sampler);
  member.optional("samplerBinding", resource.samplerBinding);
  member.optional("comparison", resource.comparison);
  member.optional("writable", resource.writable);
  member.optional("writeOnly", resource.writeOnly);
  member.optional("stride", resource.stride);
  member.optional("format", resource.format);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Attribute> attribute) {
  member("semantic", attribute.semantic);
  member("codeName", attribute.codeName);
  member("location", attribute.location);
  member("type", attribute.type);
  member("components", attribute.components);
}

/// What the `files` table says about the code itself, so that damage shows.
struct Fingerprint {
  std::uint64_t size = 0;
  std::string checksum;
};

template <class Archive>
void members(Archive& member, Ref<Archive, Module> module, Ref<Archive, Fingerprint> code) {
  member("stage", module.stage);
  member("target", module.target);
  member("id", module.id);
  member("size", code.size);
  member("checksum", code.checksum);
  member("entryPoint", module.reflection.entryPoint);
  member("version", module.reflection.version);
  member("blocks", module.reflection.blocks);
  member("resources", module.reflection.resources);
  member("inputs", module.reflection.inputs);
  member("outputs", module.reflection.outputs);
  member.optional("patchSize", module.reflection.patchSize);
  member.optional("threadGroup", module.reflection.threadGroup);
  member.optional("constantTextures", module.reflection.constantTextures);
}

template <class Archive>
void members(Archive& member, Ref<Archive, PropertyAttribute> attribute) {
  member("name", attribute.name);
  member("arguments", attribute.arguments);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Property> property) {
  member("name", property.name);
  member("label", property.label);
  member("type", property.type);
  member("attributes", property.attributes);
  member("value", property.value);
  member.optional("range", property.range);
  member.optional("defaultTexture", property.defaultTexture);
}

template <class Archive>
void members(Archive& member, Ref<Archive, KeywordSet> set) {
  member("kind", set.kind);
  member("choices", set.choices);
  member.optional("local", set.local);
  member.optional("feature", set.feature);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Variant> variant) {
  member("keywords", variant.keywords);
  member("stages", variant.programs);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Pass> pass) {
  member("kind", pass.kind);
  member("name", pass.name);
  member("tags", pass.tags);
  member("state", pass.state);
  member.optional("grabTexture", pass.grabTexture);
  member.optional("usedFrom", pass.usedFrom);
  member.optional("onlyRenderers", pass.onlyRenderers);
  member.optional("excludeRenderers", pass.excludeRenderers);
  member("keywordSets", pass.keywordSets);
  member.optional("skippedKeywords", pass.skippedKeywords);
  member("variants", pass.variants);
}

template <class Archive>
void members(Archive& member, Ref<Archive, SubShader> subshader) {
  member("tags", subshader.tags);
  member("lod", subshader.lod);
  member("queue", subshader.queue);
  member("passes", subshader.passes);
}

template <class Archive>
void members(Archive& member, Ref<Archive, Fallback> fallback) {
  member("name", fallback.name);
  member("whole", fallback.whole);
  member("tags", fallback.tags);
  member("queue", fallback.queue);
  member("passes", fallback.passes);
}

template <class Archive>
void members(Archive& member, Ref<Archive, BuiltTarget> built) {
  member("target", built.target);
  member("reversedZ", built.conventions.reversedZ);
  member("topLeftOrigin", built.conventions.topLeftOrigin);
  member("flipY", built.conventions.flipY);
  member("counterClockwise", built.conventions.counterClockwise);
  member("rightHanded", built.conventions.rightHanded);
}

/// All but `format` and `files`.
template <class Archive>
void members(Archive& member, Ref<Archive, Shader> shader) {
  member("name", shader.name);
  member("colorSpace", shader.colorSpace);
  member.optional("gammaLightIntensity", shader.gammaLightIntensity);
  member.optional("renderPipeline", shader.renderPipeline);
  member("targets", shader.targets);
  member("properties", shader.properties);
  member.optional("customEditor", shader.customEditor);
  member.optional("dependencies", shader.dependencies);
  member("subshaders", shader.subshaders);
  member("fallback", shader.fallback);
}

template <class Archive>
void members(Archive& member, Ref<Archive, TextureDescription> texture) {
  member("file", texture.file);
  member("width", texture.width);
  member("height", texture.height);
  member("layers", texture.layers);
  member("shape", texture.shape);
  member("format", texture.format);
  member("normalMap", texture.normalMap);
  member("mipmaps", texture.mipmaps);
  member("filter", texture.sampling.filter);
  member("wrap", texture.sampling.wrap);
  member("anisotropy", texture.sampling.anisotropy);
}

template <class Archive>
void members(Archive& member, Ref<Archive, MaterialDescription::TextureSlot> slot) {
  member("tiling", slot.tiling);
  member("offset", slot.offset);
  member("image", slot.image);
}

/// All but `format`.
template <class Archive>
void members(Archive& member, Ref<Archive, MaterialDescription> material) {
  member("name", material.name);
  member("shader", material.shader);
  member("package", material.package);
  member("keywords", material.keywords);
  member("queue", material.queue);
  member("instancing", material.instancing);
  member("tags", material.tags);
  member("disabledPasses", material.disabledPasses);
  member("floats", material.floats);
  member("integers", material.integers);
  member("vectors", material.vectors);
  member("textures", material.textures);
}

}  // namespace shaderlab::schema
