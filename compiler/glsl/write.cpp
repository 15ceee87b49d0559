#include "compiler/glsl/write.h"

#include <algorithm>

#include "compiler/glsl/write_function.h"
#include "compiler/glsl/write_layout.h"
#include "compiler/lower/layout.h"
#include "compiler/targets/targets.h"

namespace shaderlab::glsl {
namespace {

using ir::Modifier;

std::string bindingOf(Slot slot) { return fmt::format("set = {}, binding = {}", slot.set, slot.binding); }

/// Writes what stands outside the functions, and reflects it.
class Declarations {
 public:
  Declarations(Spelling& spelling, StageSource& source)
      : spelling_(spelling), program_(spelling.program), source_(source) {}

  /// Names what an engine binds by name first, so that these keep the author's spelling.
  void reflect(BindingModel model) {
    Reflection& reflection = source_.reflection;
    reflection = {.entryPoint = "main",
                  .patchSize = program_.stage == Stage::Hull ? program_.layout.inputVertices : 0,
                  .threadGroup = program_.layout.threadGroup,
                  .constantTextures = program_.constantTextures};
    for (const lower::ResourceVariable& variable : program_.resources) {
      Resource& resource = reflection.resources.emplace_back(variable.resource);
      resource.codeName = spelling_.setName(variable.variable, spelling_.globals.claimGlobal(variable.label));
      if (resource.kind != ResourceKind::StorageBuffer) continue;
      spelling_.setName(variable.variable, spelling_.globals.claim(resource.codeName + "_buffer") + ".words");
    }
    for (const std::vector<const ir::Variable*>& members : program_.blocks) reflectBlock(members);
    for (const lower::InterfaceVariable& input : program_.inputs)
      reflectAttribute(input, program_.stage == Stage::Vertex, reflection.inputs);
    for (const lower::InterfaceVariable& output : program_.outputs)
      reflectAttribute(output, program_.stage == Stage::Fragment, reflection.outputs);
    if (source_.dialect.separatesSamplers) reflectSamplers();
    assignSlots(reflection, program_.stage, Target::Spirv, model);
  }

  std::string write() {
    if (!source_.dialect.isHosted) out_ = layoutOf(program_);
    for (std::uint32_t i = 0; i < samplers_.size(); ++i) {
      out_ += fmt::format("layout({}) uniform sampler{} {};\n", bindingOf({kSamplerSet, i}),
                          samplers_[i]->type->is(ir::ObjectKind::ComparisonSampler) ? "Shadow" : "",
                          spelling_.nameGlobal(samplers_[i]));
    }
    for (std::size_t i = 0; i < program_.blocks.size(); ++i)
      writeBlock(program_.blocks[i], source_.reflection.blocks[i]);
    for (std::size_t i = 0; i < program_.resources.size(); ++i)
      writeResource(program_.resources[i], source_.reflection.resources[i]);
    for (const lower::InterfaceVariable& input : program_.inputs) writeInterface(input, "in");
    for (const lower::InterfaceVariable& output : program_.outputs) writeInterface(output, "out");
    for (const ir::Variable* global : program_.globals) {
      // Not `precise`: glslang writes invalid SPIR-V for that on a global.
      out_.append(global->storage == ir::Storage::Shared ? "shared " : "")
          .append(spelling_.qualifiedType(global->type, {}));
      out_.append(" ").append(spelling_.nameGlobal(global)).append(";\n");
    }
    for (const lower::Constant& constant : program_.constants) {
      out_.append("const ").append(spelling_.type(constant.variable->type));
      out_.append(" ").append(spelling_.nameGlobal(constant.variable)).append(" = ");
      writeExpression(spelling_, constant.value, out_);
      out_ += ";\n";
    }
    return std::move(out_);
  }

 private:
  void reflectSamplers() {
    for (std::size_t i = 0; i < program_.resources.size(); ++i) {
      const ir::Variable* sampler = program_.resources[i].sampler;
      Resource& resource = source_.reflection.resources[i];
      if (resource.kind == ResourceKind::SampledTexture) resource.samplerBinding = Resource::kNoSampler;
      if (sampler == nullptr) continue;
      resource.samplerBinding = std::ranges::find(samplers_, sampler) - samplers_.begin();
      if (resource.samplerBinding == std::ssize(samplers_)) samplers_.push_back(sampler);
    }
  }

  void reflectBlock(const std::vector<const ir::Variable*>& members) {
    UniformBlock block{spelling_.globals.claim(blockName(program_.stage, source_.members.size()))};
    const std::string instance = spelling_.globals.claim(instanceOf(block.name));
    std::vector<std::string>& names = source_.members.emplace_back();
    std::vector<std::string> identifiers;
    for (const ir::Variable* member : members) {
      lower::describeUniform(*member, lower::place(block.size, lower::extentOf(member->type)), block.uniforms);
      names.emplace_back(member->name);
      // As plain uniforms, the members are globals.
      spelling_.setName(
          member, instance + '.' + identifiers.emplace_back(spelling_.globals.claim(member->name, Target::Spirv)));
    }
    lower::place(block.size, {0, 16});
    nameUniforms(block, names, identifiers);
    source_.reflection.blocks.push_back(std::move(block));
  }

  void reflectAttribute(const lower::InterfaceVariable& variable, bool facesEngine,
                        std::vector<Attribute>& attributes) {
    const std::string& name = spelling_.nameGlobal(variable.variable);
    const ir::Type* type = variable.variable->type;
    if (facesEngine)
      attributes.push_back(
          {variable.semantic, name, variable.location, lower::scalarTypeOf(type->scalar), type->columns});
  }

  void writeBlock(const std::vector<const ir::Variable*>& members, const UniformBlock& block) {
    out_ += fmt::format("layout(std140, {}) uniform {} {{\n", bindingOf(block.slot), block.name);
    std::string_view instance;
    for (const ir::Variable* member : members) {
      const std::string_view name = spelling_.name(member);
      instance = name.substr(0, name.find('.'));
      out_ += fmt::format("  {} {};\n", spelling_.type(member->type), name.substr(instance.size() + 1));
    }
    out_ += fmt::format("}} {};\n", instance);
  }

  void writeResource(const lower::ResourceVariable& variable, const Resource& resource) {
    Features& features = spelling_.features;
    const std::string& name = resource.codeName;
    spelling_.textures.push_back(name);
    const std::string_view coherent = resource.writable && variable.isRead && variable.isWritten ? "coherent " : "";
    if (resource.kind == ResourceKind::StorageBuffer) {
      const std::string& words = spelling_.name(variable.variable);
      features.add(Feature::StorageBuffers);
      out_ += fmt::format("layout(std430, {}) {}buffer {} {{ {} words[]; }} {};\n", bindingOf(resource.slot),
                          resource.writable ? "" : "readonly ", resource.codeName,
                          variable.signedWords ? "int" : "uint", words.substr(0, words.find('.')));
      return;
    }
    constexpr std::pair<std::string_view, Feature> kShapes[] = {{"2D", Feature::None},
                                                                {"2DArray", Feature::None},
                                                                {"3D", Feature::None},
                                                                {"Cube", Feature::None},
                                                                {"CubeArray", Feature::CubeArrays},
                                                                {"2DMS", Feature::Multisampling},
                                                                {"2DMSArray", Feature::MultisampledArrays}};
    const auto [shape, feature] = kShapes[static_cast<std::size_t>(resource.shape)];
    features.add(feature);
    const std::string_view prefix = resource.type == ScalarType::Int    ? "i"
                                    : resource.type == ScalarType::Uint ? "u"
                                                                        : "";
    if (resource.kind == ResourceKind::SampledTexture) {
      const std::string pair = fmt::format("{}sampler{}{}", prefix, shape, resource.comparison ? "Shadow" : "");
      const bool isAlone = source_.dialect.separatesSamplers;
      out_ += fmt::format("layout({}) uniform {} {};\n", bindingOf(resource.slot),
                          isAlone ? fmt::format("{}texture{}", prefix, shape) : pair, name);
      if (isAlone && variable.sampler != nullptr)
        spelling_.textures.back() = fmt::format("{}({}, {})", pair, name, spelling_.name(variable.sampler));
      return;
    }
    features.add(Feature::StorageImages);
    const bool readAndWritten = variable.isRead && variable.isWritten;
    if (!resource.format.starts_with("r32") && (readAndWritten || resource.components < 3))
      features.add(Feature::WideImageAccess);
    out_ +=
        fmt::format("layout({}, {}) uniform {}{}{}image{} {};\n", resource.format, bindingOf(resource.slot), coherent,
                    readAndWritten    ? ""
                    : variable.isRead ? "readonly "
                                      : "writeonly ",
                    prefix, shape, name);
  }

  void writeInterface(const lower::InterfaceVariable& variable, std::string_view direction) {
    const ir::Modifiers modifiers = variable.variable->modifiers;
    if (modifiers.has(Modifier::NoPerspective)) spelling_.features.add(Feature::NoPerspective);
    if (modifiers.has(Modifier::Sample)) spelling_.features.add(Feature::SampleShading);
    const ir::Type* type = variable.variable->type;
    out_ += fmt::format("layout(location = {}) {}{}{} {} {}{};\n", variable.location,
                        modifiers.has(Modifier::NoInterpolation) ? "flat "
                        : modifiers.has(Modifier::NoPerspective) ? "noperspective "
                                                                 : "",
                        modifiers.has(Modifier::Centroid) ? "centroid "
                        : modifiers.has(Modifier::Sample) ? "sample "
                        : variable.perPatch               ? "patch "
                                                          : "",
                        direction, spelling_.type(variable.perVertex ? type->element : type),
                        spelling_.name(variable.variable), variable.perVertex ? "[]" : "");
  }

  Spelling& spelling_;
  const lower::StageProgram& program_;
  StageSource& source_;
  std::vector<const ir::Variable*> samplers_;  ///< By binding, where they stand alone.
  std::string out_;
};

std::string preambleFor(const Spelling& spelling, Dialect dialect) {
  const Features& features = spelling.features;
  std::string text = fmt::format("#version {}\n", features.needOn(Target::Spirv).version);
  const auto enable = [&](std::string_view extension) {
    text += fmt::format("#extension GL_{} : require\n", extension);
  };
  for (const char* always : {"ARB_separate_shader_objects", "ARB_shading_language_420pack", "EXT_shader_integer_mix",
                             "EXT_control_flow_attributes"})
    enable(always);
  if (features.has(Feature::DerivativeControl)) enable("ARB_derivative_control");
  if (features.has(Feature::LayerFromVertex)) enable("ARB_shader_viewport_layer_array");
  if (dialect.separatesSamplers) enable("EXT_samplerless_texture_functions");
  // What GLSL's `clamp` gives for NaN is undefined. SPIR-V's NClamp gives the lower bound, as Direct3D does.
  if (!spelling.saturated.empty()) enable("EXT_spirv_intrinsics");
  for (const std::string& type : spelling.saturated)
    text += fmt::format("spirv_instruction(set = \"GLSL.std.450\", id = 81) {0} nclamp({0}, {0}, {0});\n", type);
  return text;
}

}  // namespace

void nameUniforms(UniformBlock& block, std::span<const std::string> members, std::span<const std::string> identifiers) {
  shaderlab::nameUniforms(block, members, identifiers, [](std::string_view field) { return identifierFor(field); });
}

StageSource write(const lower::StageProgram& program, Dialect dialect, const hlsl::HostedInterface& hosted,
                  const CodeOptions& options) {
  StageSource source{{program.stage}, dialect};
  Spelling spelling(program, options.reducedPrecision);
  Declarations declarations(spelling, source);
  declarations.reflect(options.bindings);
  std::string body = declarations.write();
  for (const ir::Function* function : program.functions) {
    spelling.functions[function] =
        function == program.functions.back() ? "main" : spelling.globals.claimGlobal(function->name);
  }
  for (const ir::Function* function : program.functions) writeFunction(spelling, *function, body);

  if (dialect.isHosted)
    source.host = writeHost(program, hosted, [&](const ir::Variable* global) { return spelling.name(global); });
  source.features = spelling.features;
  source.text = preambleFor(spelling, dialect) + spelling.definitions + body;
  return source;
}

}  // namespace shaderlab::glsl
