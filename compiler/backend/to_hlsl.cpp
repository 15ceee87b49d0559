#include <fmt/core.h>

#include <spirv_cross/spirv_hlsl.hpp>

#include "compiler/backend/cross.h"
#include "compiler/backend/foresight.h"
#include "compiler/hlsl/hosted_stage.h"

namespace shaderlab::backend {
namespace {

/// Declares buffers itself. SPIRV-Cross would put the block's name before each member's, and it rejects the true stride
/// of some arrays of structs, whose layout lowering has checked.
class HlslCompiler : public WithGlobalMembers<cross::CompilerHLSL> {
 public:
  explicit HlslCompiler(Words words) : WithGlobalMembers(std::move(words)) {
    noteParameterUses(ir);
    // With two of `discard` in a stage, FXC can fail with "argument pulled into unrelated predicate".
    backend.discard_literal = "clip(-1)";
  }

  std::span<const Binding> bindings;

 private:
  void emit_buffer_block(const cross::SPIRVariable& variable) override {
    const Binding& binding =
        *std::ranges::find_if(bindings, [&](const Binding& known) { return known.variable.id == variable.self; });
    add_resource_name(variable.self);
    if (const Resource* buffer = binding.resource) {
      return statement(fmt::format("{}ByteAddressBuffer {} : register({}{});", buffer->writable ? "RW" : "",
                                   get_name(variable.self), buffer->writable ? 'u' : 't', binding.to.binding));
    }
    const auto& block = get<cross::SPIRType>(binding.variable.base_type_id);
    statement(fmt::format("cbuffer {} : register(b{})", get_name(block.self), binding.to.binding));
    begin_scope();
    for (std::uint32_t i = 0; i < block.member_types.size(); ++i) {
      constexpr std::string_view kLanes[] = {"", ".y", ".z", ".w"};
      const auto& type = get<cross::SPIRType>(block.member_types[i]);
      const std::uint32_t offset = type_struct_member_offset(block, i);
      // The text has each matrix transposed, so its rows are the columns that the engine writes.
      statement(fmt::format("{}{} : packoffset(c{}{});", type.columns > 1 ? "row_major " : "",
                            CompilerGLSL::variable_decl(type, to_member_name(block, i)), offset / 16,
                            kLanes[offset % 16 / 4]));
    }
    end_scope_decl();
    statement("");
  }
};

}  // namespace

void writeHlsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  HlslCompiler compiler(std::move(words));
  cross::CompilerGLSL::Options common;
  common.force_zero_initialized_variables = true;  // FXC refuses to pass on a struct with a field that is not set.
  common.relax_nan_checks = true;                  // Direct3D's own `clamp` is NClamp.
  compiler.set_common_options(common);
  cross::CompilerHLSL::Options settings;
  settings.shader_model = module.reflection.version;
  settings.point_size_compat = true;
  settings.use_entry_point_name = source.dialect.isHosted;
  if (source.dialect.isHosted)
    compiler.rename_entry_point("main", std::string(hlsl::kHostedBody), spv::ExecutionModelVertex);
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
  compiler.bindings = bindings;
  compiler.makeMembersGlobal(std::span(bindings).first(source.members.size()));
  module.code = compiler.compile() + source.host;
  readNames(compiler, source, bindings, module);
}

}  // namespace shaderlab::backend
