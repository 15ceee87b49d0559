#include <spirv_cross/spirv_msl.hpp>

#include "compiler/backend/cross.h"
#include "compiler/backend/foresight.h"

namespace shaderlab::backend {
namespace {

class MslCompiler : public cross::CompilerMSL {
 public:
  explicit MslCompiler(Words words) : CompilerMSL(std::move(words)) {
    noteParameterUses(ir);
    forced_temporaries = repeatedValuesOf(ir, false);
    // An array outside a block needs a template at the top. One of scalars may only be glslang's `gl_ClipDistance`.
    ir.for_each_typed_id<cross::SPIRType>([&](std::uint32_t id, const cross::SPIRType& type) {
      if (!type.array.empty() && !type.pointer && type.vecsize > 1 && !has_decoration(id, spv::DecorationArrayStride))
        spv_function_implementations.insert(SPVFuncImplUnsafeArray);
    });
  }
};

}  // namespace

void writeMsl(const glsl::StageSource& source, Words words, Module& module, const CodeOptions& options) {
  MslCompiler compiler(std::move(words));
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

}  // namespace shaderlab::backend
