#include <fmt/core.h>

#include <spirv_cross/GLSL.std.450.h>
#include <set>

#include "compiler/backend/cross.h"
#include "compiler/backend/foresight.h"
#include "compiler/glsl/names.h"

namespace shaderlab::backend {
namespace {

class GlslCompiler : public WithGlobalMembers<cross::CompilerGLSL> {
 public:
  explicit GlslCompiler(Words words) : WithGlobalMembers(std::move(words)) {
    noteParameterUses(ir);
    forced_temporaries = repeatedValuesOf(ir, true);
    forEachInstruction(ir.spirv, [&](std::span<const std::uint32_t> instruction) {
      if ((instruction[0] & spv::OpCodeMask) == spv::OpExtInst && instruction[4] == GLSLstd450NClamp)
        saturated_.insert(instruction[1]);
    });
  }

  /// Stages must agree on the name of a plain uniform's struct. One that is also used outside the block may be two
  /// types, and then the other gives way.
  void keepUniformStructNames() {
    std::vector<const cross::SPIRType*> inBlocks, others;
    ir.for_each_typed_id<cross::SPIRType>([&](std::uint32_t id, const cross::SPIRType& type) {
      if (type.basetype == cross::SPIRType::Struct && type.self == cross::ID(id))
        (has_member_decoration(id, 0, spv::DecorationOffset) ? inBlocks : others).push_back(&type);
    });
    for (const cross::SPIRType* other : others) {
      const bool clashes = std::ranges::any_of(inBlocks, [&](const cross::SPIRType* kept) {
        return get_name(kept->self) == get_name(other->self) && cross::ID(kept->type_alias) != other->self &&
               cross::ID(other->type_alias) != kept->self;
      });
      if (clashes) set_name(other->self, glsl::identifierFor(get_name(other->self) + "_value"));
    }
  }

 private:
  void emit_buffer_block(const cross::SPIRVariable& variable) override {
    if (!hasGlobalMembers(variable.self)) return CompilerGLSL::emit_buffer_block(variable);
    const auto& type = get<cross::SPIRType>(variable.basetype);
    for (std::uint32_t i = 0; i < type.member_types.size(); ++i)
      statement("uniform ", variable_decl(get<cross::SPIRType>(type.member_types[i]), to_member_name(type, i)), ";");
    statement("");
  }

  /// Only a comparison is sure to turn NaN into 0.
  void emit_header() override {
    CompilerGLSL::emit_header();
    for (const std::uint32_t id : saturated_) {
      const auto& type = get<cross::SPIRType>(id);
      const std::string name = type_to_glsl(type);
      statement(fmt::format("{0} saturate({0} x) {{ return {1}; }}\n", name,
                            type.vecsize == 1
                                ? "x > 0.0 ? min(x, 1.0) : 0.0"
                                : fmt::format("mix({0}(0.0), min(x, 1.0), greaterThan(x, {0}(0.0)))", name)));
    }
  }

  void emit_glsl_op(std::uint32_t type, std::uint32_t id, std::uint32_t op, const std::uint32_t* operands,
                    std::uint32_t count) override {
    if (op != GLSLstd450NClamp) return CompilerGLSL::emit_glsl_op(type, id, op, operands, count);
    emit_unary_func_op(type, id, operands[0], "saturate");
  }

  std::set<std::uint32_t> saturated_;  ///< Types. NClamp stands only for `saturate`.
};

/// ESSL has only the plain derivatives, which are as good an estimate.
void usePlainDerivatives(Words& words) {
  forEachInstruction(words, [](std::span<std::uint32_t> instruction) {
    const std::uint32_t op = instruction[0] & spv::OpCodeMask;
    if (op >= spv::OpDPdxFine && op <= spv::OpFwidthCoarse)
      instruction[0] += spv::OpDPdx + (op - spv::OpDPdxFine) % 3 - op;
  });
}

}  // namespace

void writeGlsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  const bool es = module.target == Target::Essl;
  if (es && source.features.has(Feature::DerivativeControl)) usePlainDerivatives(words);
  GlslCompiler compiler(std::move(words));
  cross::CompilerGLSL::Options settings;
  settings.version = module.reflection.version;
  settings.es = es;
  settings.enable_420pack_extension = false;
  settings.vertex.support_nonzero_base_instance = false;
  settings.fragment.default_float_precision = cross::CompilerGLSL::Options::Highp;
  compiler.set_common_options(settings);
  if (es && (source.features.has(Feature::ClipDistance) || source.features.has(Feature::CullDistance))) {
    compiler.require_extension("GL_EXT_clip_cull_distance");
  }
  if (source.features.has(Feature::LayerFromVertex)) compiler.require_extension("GL_ARB_shader_viewport_layer_array");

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
  if (options.plainUniforms) {
    compiler.makeMembersGlobal(std::span(bindings).first(source.members.size()));
    compiler.keepUniformStructNames();
  }
  module.code = compiler.compile();
  readNames(compiler, source, bindings, module);
  for (std::size_t i = 0; options.plainUniforms && i < source.members.size(); ++i)
    module.reflection.blocks[i].name.clear();
}

}  // namespace shaderlab::backend
