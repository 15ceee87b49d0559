#include "compiler/backend/translate.h"

#include <algorithm>
#include <set>
#include <spirv_cross/spirv_hlsl.hpp>
#include <spirv_cross/spirv_msl.hpp>

#include "compiler/glsl/names.h"
#include "compiler/glsl/slots.h"
#include "compiler/preprocess/token.h"

namespace shaderlab::backend {
namespace {

namespace cross = spirv_cross;

/// A block or resource: its variable, and its slot in the SPIR-V and on the target.
struct Binding {
  cross::Resource variable;
  Slot from;
  Slot to;
  const Resource* resource = nullptr;  ///< Null for a block.
};

/// Gives the module its slots and its blocks' members their names, and finds each one's variable.
std::vector<Binding> bind(cross::Compiler& compiler, const glsl::StageSource& source, Module& module,
                          BindingModel model) {
  glsl::assignSlots(module.reflection, module.stage, module.target, model);
  const cross::ShaderResources all = compiler.get_shader_resources();
  const auto variableAt = [&](Slot slot) {
    for (const auto* list : {&all.uniform_buffers, &all.sampled_images, &all.storage_images, &all.storage_buffers}) {
      for (const cross::Resource& variable : *list) {
        const Slot own{compiler.get_decoration(variable.id, spv::DecorationDescriptorSet),
                       compiler.get_decoration(variable.id, spv::DecorationBinding)};
        if (own == slot) return variable;
      }
    }
    throw cross::CompilerError("a reflected slot is not in the SPIR-V");
  };

  std::vector<Binding> bindings;
  for (std::size_t i = 0; i < source.members.size(); ++i) {
    UniformBlock& block = module.reflection.blocks[i];
    const Slot slot = source.reflection.blocks[i].slot;
    bindings.push_back({variableAt(slot), slot, block.slot});
    glsl::Namer namer;
    if (module.target == Target::Hlsl) {
      for (const char* own : {"stage_input", "stage_output", "vert_main", "frag_main", "comp_main"}) namer.reserve(own);
    }
    std::vector<std::string> identifiers;
    for (const std::string& member : source.members[i]) {
      identifiers.push_back(namer.claim(member, module.target));
      compiler.set_member_name(bindings.back().variable.base_type_id, identifiers.size() - 1, identifiers.back());
    }
  }
  for (std::size_t i = 0; i < source.reflection.resources.size(); ++i) {
    const Slot slot = source.reflection.resources[i].slot;
    bindings.push_back({variableAt(slot), slot, module.reflection.resources[i].slot, &module.reflection.resources[i]});
  }
  return bindings;
}

/// SPIRV-Cross has reserved words of its own, so the names are read back once the text is written.
void readNames(const cross::Compiler& compiler, const glsl::StageSource& source, std::span<const Binding> bindings,
               Module& module) {
  for (std::size_t i = 0; i < source.members.size(); ++i) {
    std::vector<std::string> identifiers;
    for (std::uint32_t member = 0; member < source.members[i].size(); ++member) {
      identifiers.push_back(compiler.get_member_name(bindings[i].variable.base_type_id, member));
    }
    glsl::nameUniforms(module.reflection.blocks[i], source.members[i], identifiers);
  }
  for (std::size_t i = 0; i < module.reflection.resources.size(); ++i) {
    Resource& resource = module.reflection.resources[i];
    const cross::ID id = bindings[source.members.size() + i].variable.id;
    const bool namesBlock = resource.kind == ResourceKind::StorageBuffer && module.target <= Target::Essl;
    resource.codeName = namesBlock ? compiler.get_remapped_declared_block_name(id) : compiler.get_name(id);
  }
}

/// Where blocks' members become globals, nothing else may have their names; glslang calls its temporaries `param`.
void freeMemberNames(cross::Compiler& compiler, std::span<const Binding> bindings) {
  std::set<std::string> names;
  for (const Binding& binding : bindings) {
    const cross::TypeID type = binding.variable.base_type_id;
    for (std::uint32_t i = 0; binding.resource == nullptr && i < compiler.get_type(type).member_types.size(); ++i)
      names.insert(compiler.get_member_name(type, i));
  }
  for (std::uint32_t id = 1; id < compiler.get_current_id_bound(); ++id) {
    if (names.contains(compiler.get_name(id))) compiler.set_name(id, "");
  }
}

/// Can declare a block's members as plain uniforms.
class GlslCompiler : public cross::CompilerGLSL {
 public:
  GlslCompiler(Words words, bool plainUniforms) : CompilerGLSL(std::move(words)), plainUniforms_(plainUniforms) {}

 private:
  void emit_buffer_block(const cross::SPIRVariable& variable) override {
    const auto& type = get<cross::SPIRType>(variable.basetype);
    if (!plainUniforms_ || !has_decoration(type.self, spv::DecorationBlock))
      return CompilerGLSL::emit_buffer_block(variable);
    for (std::uint32_t i = 0; i < type.member_types.size(); ++i) {
      statement("uniform ", variable_decl(get<cross::SPIRType>(type.member_types[i]), to_member_name(type, i)), ";");
    }
    statement("");
  }

  bool plainUniforms_;
};

void eraseAll(std::string& text, const std::string& part) {
  std::string kept;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(part, from)) != std::string::npos; from = at + part.size()) {
    const bool endsLongerName = at > 0 && (continuesWord(text[at - 1]) || text[at - 1] == '.');
    kept.append(text, from, at - from + (endsLongerName ? part.size() : 0));
  }
  text = kept.append(text, from);
}

/// ESSL has only the plain derivatives, which are as good an estimate.
void usePlainDerivatives(Words& words) {
  forEachInstruction(words, [](std::span<std::uint32_t> instruction) {
    const std::uint32_t op = instruction[0] & spv::OpCodeMask;
    if (op >= spv::OpDPdxFine && op <= spv::OpFwidthCoarse)
      instruction[0] += spv::OpDPdx + (op - spv::OpDPdxFine) % 3 - op;
  });
}

void writeGlsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  const bool es = module.target == Target::Essl;
  if (es && source.features.has(lower::Feature::DerivativeControl)) usePlainDerivatives(words);
  GlslCompiler compiler(std::move(words), options.plainUniforms);
  cross::CompilerGLSL::Options settings;
  settings.version = module.reflection.version;
  settings.es = es;
  settings.enable_420pack_extension = false;
  settings.vertex.support_nonzero_base_instance = false;
  settings.fragment.default_float_precision = cross::CompilerGLSL::Options::Highp;
  compiler.set_common_options(settings);
  if (es && (source.features.has(lower::Feature::ClipDistance) || source.features.has(lower::Feature::CullDistance))) {
    compiler.require_extension("GL_EXT_clip_cull_distance");
  }
  if (source.features.has(lower::Feature::LayerFromVertex))
    compiler.require_extension("GL_ARB_shader_viewport_layer_array");

  const std::vector<Binding> bindings = bind(compiler, source, module, options.bindings);
  for (const Binding& binding : bindings) {
    compiler.unset_decoration(binding.variable.id, spv::DecorationBinding);
    if (!es || binding.resource == nullptr || binding.resource->kind == ResourceKind::SampledTexture) continue;
    compiler.set_decoration(binding.variable.id, spv::DecorationBinding, binding.to.binding);
    if (module.stage >= Stage::Fragment) continue;
    // One name cannot have two bindings in a program.
    const bool isBuffer = binding.resource->kind == ResourceKind::StorageBuffer;
    compiler.set_name(isBuffer ? cross::ID(binding.variable.base_type_id) : binding.variable.id,
                      glsl::identifierFor(binding.resource->codeName + '_' + std::string(nameOf(module.stage))));
  }
  if (module.stage == Stage::Domain) {
    // GL's tessellation domain is Direct3D's and Vulkan's upside down.
    const bool clockwise = compiler.get_execution_mode_bitset().get(spv::ExecutionModeVertexOrderCw);
    compiler.unset_execution_mode(clockwise ? spv::ExecutionModeVertexOrderCw : spv::ExecutionModeVertexOrderCcw);
    compiler.set_execution_mode(clockwise ? spv::ExecutionModeVertexOrderCcw : spv::ExecutionModeVertexOrderCw);
  }
  if (options.plainUniforms) freeMemberNames(compiler, bindings);
  module.code = compiler.compile();
  readNames(compiler, source, bindings, module);
  for (std::size_t i = 0; options.plainUniforms && i < source.members.size(); ++i) {
    eraseAll(module.code, compiler.get_name(bindings[i].variable.id) + '.');
    module.reflection.blocks[i].name.clear();
  }
}

void writeMsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  cross::CompilerMSL compiler(std::move(words));
  cross::CompilerMSL::Options settings;
  settings.platform = options.mslForIos ? cross::CompilerMSL::Options::iOS : cross::CompilerMSL::Options::macOS;
  settings.msl_version = module.reflection.version;
  compiler.set_msl_options(settings);
  const std::vector<Binding> bindings = bind(compiler, source, module, options.bindings);
  for (const Binding& binding : bindings) {
    cross::MSLResourceBinding slot;
    slot.stage = compiler.get_execution_model();
    slot.desc_set = binding.from.set;
    slot.binding = binding.from.binding;
    slot.msl_buffer = slot.msl_texture = slot.msl_sampler = binding.to.binding;
    compiler.add_msl_resource_binding(slot);
  }
  module.code = compiler.compile();
  module.reflection.entryPoint = "main0";
  readNames(compiler, source, bindings, module);
  if (!compiler.needs_buffer_size_buffer()) return;
  // Metal cannot ask a buffer for its size: the engine passes the sizes, by slot.
  module.reflection.resources.push_back({.name = "spvBufferSizeConstants",
                                         .codeName = "spvBufferSizeConstants",
                                         .kind = ResourceKind::StorageBuffer,
                                         .slot = {0, settings.buffer_size_buffer_index},
                                         .type = ScalarType::Uint,
                                         .components = 1,
                                         .stride = 4});
}

/// SPIRV-Cross sizes a struct as if members could straddle registers, and then rejects the true stride of an array of
/// it. HLSL's text has no strides, and lowering has checked the layout, so each gets the stride that is expected.
class HlslCompiler : public cross::CompilerHLSL {
 public:
  explicit HlslCompiler(Words words) : CompilerHLSL(std::move(words)) {
    ir.for_each_typed_id<cross::SPIRType>([&](std::uint32_t id, const cross::SPIRType& type) {
      if (type.basetype == cross::SPIRType::Struct && has_decoration(id, spv::DecorationArrayStride))
        set_decoration(id, spv::DecorationArrayStride,
                       type_to_packed_array_stride(type, {}, cross::BufferPackingHLSLCbuffer));
    });
  }
};

void writeHlsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  HlslCompiler compiler(std::move(words));
  cross::CompilerHLSL::Options settings;
  settings.shader_model = module.reflection.version;
  settings.point_size_compat = true;
  compiler.set_hlsl_options(settings);
  const std::vector<Binding> bindings = bind(compiler, source, module, options.bindings);
  for (const Binding& binding : bindings) {
    cross::HLSLResourceBinding slot;
    slot.stage = compiler.get_execution_model();
    slot.desc_set = binding.from.set;
    slot.binding = binding.from.binding;
    slot.cbv = slot.uav = slot.srv = slot.sampler = {0, binding.to.binding};
    compiler.add_hlsl_resource_binding(slot);
  }
  for (const Attribute& input : module.reflection.inputs)
    compiler.add_vertex_attribute_remap({input.location, input.semantic});

  // SPIRV-Cross writes a member as `block_member`, with underscores merged. A mark between the two lets the author's
  // name be cut out whole.
  const auto renameMembers = [&](auto rename) {
    for (std::size_t i = 0; i < source.members.size(); ++i) {
      const cross::TypeID type = bindings[i].variable.base_type_id;
      for (std::uint32_t member = 0; member < source.members[i].size(); ++member)
        compiler.set_member_name(type, member, rename(compiler.get_member_name(type, member)));
    }
  };
  const std::string mark = "shaderlabMember";
  freeMemberNames(compiler, bindings);
  renameMembers([&](const std::string& name) { return mark + name; });
  module.code = compiler.compile();
  renameMembers([&](const std::string& name) { return name.substr(mark.size()); });
  for (std::size_t i = 0; i < source.members.size(); ++i)
    eraseAll(module.code, compiler.get_name(bindings[i].variable.id) + '_' + mark);
  readNames(compiler, source, bindings, module);
}

}  // namespace

Outcome<Module> translate(const glsl::StageSource& source, Words words, Target target, std::uint32_t version,
                          const CodeOptions& options) {
  Outcome<Module> outcome{{.stage = source.stage, .target = target, .reflection = source.reflection}};
  outcome.value.reflection.version = version;
  try {
    (target == Target::Msl    ? writeMsl
     : target == Target::Hlsl ? writeHlsl
                              : writeGlsl)(source, std::move(words), outcome.value, options);
  } catch (const std::exception& error) {
    outcome.failure = error.what();
  }
  return outcome;
}

}  // namespace shaderlab::backend
