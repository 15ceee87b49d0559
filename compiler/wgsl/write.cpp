#include "compiler/wgsl/write.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/lower/layout.h"
#include "compiler/targets/targets.h"
#include "compiler/wgsl/limits.h"
#include "compiler/wgsl/spelling.h"
#include "runtime/webgpu_format.h"

namespace shaderlab::wgsl {
namespace {

/// The narrowest format that WebGPU can write, and that holds this one.
std::string widened(const std::string& format) {
  if (format == "r16f") return "r32f";
  if (format == "rg16f") return "rgba16f";
  const std::size_t eight = format.find('8');
  return eight != std::string::npos ? "rgba" + format.substr(eight) : format;
}

std::string bindingOf(Slot slot) { return fmt::format("@group({}) @binding({})", slot.set, slot.binding); }

/// Writes what stands outside the functions, and reflects it.
class Declarations {
 public:
  Declarations(Spelling& spelling, Reflection& reflection)
      : spelling_(spelling), program_(spelling.program), reflection_(reflection) {}

  /// Names what an engine binds first, so that these keep the author's spelling.
  void reflect(const lower::StageProgram& lowered) {
    reflection_ = {.entryPoint = "main",
                   .version = 100,
                   .threadGroup = program_.layout.threadGroup,
                   .constantTextures = program_.constantTextures};
    for (const lower::ResourceVariable& entry : program_.resources) reflectResource(entry);
    for (std::size_t i = 0; i < program_.blocks.size(); ++i) reflectBlock(lowered.blocks[i], program_.blocks[i]);
    reflectAttributes(program_.inputs, program_.stage == Stage::Vertex ? &reflection_.inputs : nullptr);
    reflectAttributes(program_.outputs, program_.stage == Stage::Fragment ? &reflection_.outputs : nullptr);
    assignSlots(reflection_, program_.stage, Target::Wgsl, {});
    // Each texture has a sampler of its own, so that one which cannot be filtered leaves the others free.
    auto next = static_cast<std::int32_t>(reflection_.blocks.size() + reflection_.resources.size());
    for (std::size_t i = 0; i < program_.resources.size(); ++i) {
      if (reflection_.resources[i].kind == ResourceKind::SampledTexture)
        reflection_.resources[i].samplerBinding =
            program_.resources[i].sampler != nullptr ? next++ : Resource::kNoSampler;
    }
  }

  std::string write() {
    for (std::size_t i = 0; i < program_.blocks.size(); ++i) writeBlock(program_.blocks[i], reflection_.blocks[i]);
    for (std::size_t i = 0; i < program_.resources.size(); ++i)
      writeResource(program_.resources[i], reflection_.resources[i]);
    for (const ir::Variable* global : program_.globals) {
      const std::string type = spelling_.isAtomic(global) ? atomicType(global->type) : spelling_.type(global->type);
      out_ += fmt::format("var<{}> {}: {};\n", global->storage == ir::Storage::Shared ? "workgroup" : "private",
                          nameGlobal(global), type);
    }
    for (const lower::Constant& constant : program_.constants) {
      const std::string type = spelling_.type(constant.variable->type);
      out_ += fmt::format("const {}: {} = ", nameGlobal(constant.variable), type);
      writeExpression(spelling_, constant.value, out_);
      out_ += ";\n";
    }
    return std::move(out_);
  }

 private:
  const std::string& nameGlobal(const ir::Variable* variable) {
    return spelling_.setName(variable, spelling_.claimGlobal(variable->name));
  }

  void reflectResource(const lower::ResourceVariable& entry) {
    Resource& resource = reflection_.resources.emplace_back(entry.resource);
    resource.codeName = spelling_.setName(entry.variable, spelling_.claimGlobal(entry.label));
    if (resource.kind == ResourceKind::StorageTexture) {
      resource.format = widened(resource.format);
      resource.writable = entry.isWritten;
      resource.writeOnly = !entry.isRead && entry.isWritten;
      if (entry.isRead && entry.isWritten && !resource.format.starts_with("r32"))
        spelling_.features.add(Feature::WideImageAccess);
      if (spelling_.isAtomic(entry.variable)) spelling_.features.add(Feature::ImageAtomics);
    } else if (program_.stage == Stage::Vertex) {
      resource.writable = spelling_.isWritten(entry.variable);
    }
    if (resource.writable && program_.stage == Stage::Vertex) spelling_.features.add(Feature::VertexStores);
    if (resource.shape == TextureShape::MultisampledArray) spelling_.features.add(Feature::MultisampledArrays);
  }

  void reflectBlock(const std::vector<const ir::Variable*>& authors, const std::vector<const ir::Variable*>& stored) {
    UniformBlock block{spelling_.claimGlobal(blockName(program_.stage, reflection_.blocks.size()))};
    const std::string instance = spelling_.claimGlobal(instanceOf(block.name));
    UniqueNames members;
    std::vector<std::string> names, identifiers;
    for (std::size_t i = 0; i < authors.size(); ++i) {
      lower::describeUniform(*authors[i], lower::place(block.size, lower::extentOf(authors[i]->type)), block.uniforms);
      identifiers.push_back(members.take(identifierFor(names.emplace_back(authors[i]->name))));
      spelling_.setName(stored[i], instance + '.' + identifiers.back());
    }
    lower::place(block.size, {0, 16});
    nameUniforms(block, names, identifiers, identifierFor);
    reflection_.blocks.push_back(std::move(block));
  }

  void reflectAttributes(const std::vector<lower::InterfaceVariable>& entries, std::vector<Attribute>* attributes) {
    for (const lower::InterfaceVariable& entry : entries) {
      const std::string& name = nameGlobal(entry.variable);
      const ir::Type* type = entry.variable->type;
      if (attributes != nullptr)
        attributes->push_back({entry.semantic, name, entry.location, lower::scalarTypeOf(type->scalar), type->columns});
    }
  }

  void writeBlock(const std::vector<const ir::Variable*>& members, const UniformBlock& block) {
    const std::string& first = spelling_.name(members[0]);
    const std::string instance = first.substr(0, first.find('.'));
    out_ += "struct " + block.name + " {\n";
    for (const ir::Variable* member : members)
      out_ +=
          fmt::format("  {}: {},\n", spelling_.name(member).substr(instance.size() + 1), spelling_.type(member->type));
    out_ += fmt::format("}}\n{} var<uniform> {}: {};\n", bindingOf(block.slot), instance, block.name);
  }

  std::string atomicType(const ir::Type* type) {
    if (type->isArray()) return fmt::format("array<{}, {}>", atomicType(type->element), type->count);
    if (!type->isSingle()) spelling_.features.add(Feature::PartlyAtomic);
    return "atomic<" + spelling_.type(type) + '>';
  }

  void writeResource(const lower::ResourceVariable& entry, const Resource& resource) {
    Spelling::Texture& names = spelling_.textures.emplace_back(Spelling::Texture{resource.codeName});
    const std::string_view access = !resource.writable ? "read" : resource.writeOnly ? "write" : "read_write";
    out_ += bindingOf(resource.slot);
    if (resource.kind == ResourceKind::StorageBuffer) {
      const ir::Type* word = ir::scalarType(entry.signedWords ? ir::Scalar::Int : ir::Scalar::Uint);
      out_ += fmt::format(" var<storage, {}> {}: array<{}>;\n", access, names.texture,
                          spelling_.isAtomic(entry.variable) ? atomicType(word) : spelling_.type(word));
      return;
    }
    const std::string_view shape =
        lower::wordFor(resource.shape, {"2d", "2d_array", "3d", "cube", "cube_array", "multisampled_2d", ""});
    const std::string type = resource.kind == ResourceKind::StorageTexture
                                 ? fmt::format("storage_{}<{}, {}>", shape, webGpuFormatOf(resource), access)
                             : resource.comparison
                                 ? fmt::format("depth_{}", shape)
                                 : fmt::format("{}<{}>", shape, lower::wordFor(resource.type, {"f32", "i32", "u32"}));
    out_ += fmt::format(" var {}: texture_{};\n", names.texture, type);
    if (entry.sampler == nullptr) return;
    names.sampler = spelling_.claimGlobal(entry.sampler->name);
    out_ += fmt::format("{} var {}: sampler{};\n",
                        bindingOf({resource.slot.set, static_cast<std::uint32_t>(resource.samplerBinding.value_or(0))}),
                        names.sampler, resource.comparison ? "_comparison" : "");
  }

  Spelling& spelling_;
  const lower::StageProgram& program_;
  Reflection& reflection_;
  std::string out_;
};

}  // namespace

WrittenStage write(const lower::StageProgram& program, const lower::StageProgram& lowered) {
  WrittenStage written{program.stage};
  Spelling spelling(program);
  Declarations declarations(spelling, written.reflection);
  declarations.reflect(lowered);
  std::string body = declarations.write();
  const std::span<ir::Function* const> callees(program.functions.data(), program.functions.size() - 1);
  for (const ir::Function* function : callees) spelling.functions[function] = spelling.claimGlobal(function->name);
  for (const ir::Function* function : callees) writeFunction(spelling, *function, body);
  writeEntryPoint(spelling, body);

  // Direct3D takes derivatives wherever they stand.
  if (program.stage == Stage::Fragment) written.text = "diagnostic(off, derivative_uniformity);\n";
  written.text += spelling.structs;
  if (spelling.makesFloatsFromBits)
    written.text += "fn float_from_bits(bits: u32) -> f32 { return bitcast<f32>(bits); }\n";
  written.text += body;
  written.features = spelling.features;
  written.raisedLimits = raisedLimitsOf(program);
  return written;
}

}  // namespace shaderlab::wgsl
