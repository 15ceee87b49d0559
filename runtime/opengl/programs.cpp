#include "runtime/opengl/programs.h"

#include <fmt/core.h>

#include <charconv>

namespace shaderlab::opengl {
namespace {

template <class GetLog>
std::string logOf(GetLog getLog, GLuint object) {
  std::array<char, 1024> log = {};
  getLog(object, log.size(), nullptr, log.data());
  const std::string_view text = log.data();
  return std::string(text.substr(0, text.find_last_not_of('\n') + 1));
}

/// OpenGL blends so only for a fragment stage that asks for it, and a material may choose to at any time.
std::string withAdvancedBlending(std::string code) {
  code.insert(code.find('\n') + 1, "#extension GL_KHR_blend_equation_advanced : enable\n");
  return code + "\nlayout(blend_support_all_equations) out;\n";
}

/// Reads what only the code says.
void describe(LinkedProgram& linked, const Module& module) {
  const std::string_view code = module.code;
  for (const Attribute& output : module.reflection.outputs) linked.writtenTargets |= 1U << output.location;
  if (module.stage == Stage::Hull) linked.primitive = GL_PATCHES;
  if (module.stage == Stage::Geometry && linked.primitive != GL_PATCHES) {
    for (const auto& [layout, primitive] : {std::pair{"points) in;", GL_POINTS},
                                            {"lines) in;", GL_LINES},
                                            {"lines_adjacency) in;", GL_LINES_ADJACENCY},
                                            {"triangles_adjacency) in;", GL_TRIANGLES_ADJACENCY}}) {
      if (code.find(layout) != code.npos) linked.primitive = primitive;
    }
  }
  constexpr std::string_view kClip = "float gl_ClipDistance[";
  if (const std::size_t at = code.rfind(kClip); at != code.npos && module.stage < Stage::Fragment)
    std::from_chars(code.data() + at + kClip.size(), code.data() + code.size(), linked.clipDistances);
}

}  // namespace

Programs::~Programs() {
  for (const auto& entry : programs_) gl_.DeleteProgram(entry.second.name);
}

void Programs::compile(GLuint program, const Module& module, bool blendsAdvanced) const {
  constexpr GLenum kKinds[] = {GL_VERTEX_SHADER,   GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                               GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER,     GL_COMPUTE_SHADER};
  const Target target = gl_.isEmbedded ? Target::Essl : Target::Glsl;
  if (module.target != target)
    throw Error(fmt::format("this context needs a shader that was loaded for the target `{}`", nameOf(target)));
  const auto version = static_cast<int>(module.reflection.version / 10);
  gl_.require(gl_.has(version, version), fmt::format("the {} stage", nameOf(module.stage)),
              fmt::format("OpenGL {}{}.{}", gl_.isEmbedded ? "ES " : "", version / 10, version % 10));

  const std::string code =
      blendsAdvanced && module.stage == Stage::Fragment ? withAdvancedBlending(module.code) : module.code;
  const char* text = code.c_str();
  const GLuint shader = gl_.CreateShader(lookUp(kKinds, module.stage));
  gl_.ShaderSource(shader, 1, &text, nullptr);
  gl_.CompileShader(shader);
  gl_.AttachShader(program, shader);
  GLint isCompiled = GL_FALSE;
  gl_.GetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
  const std::string log = isCompiled == GL_FALSE ? logOf(gl_.GetShaderInfoLog, shader) : "";
  gl_.DeleteShader(shader);  // It goes with the program.
  if (isCompiled == GL_FALSE)
    throw Error(fmt::format("{} refused the {} stage: {}", gl_.renderer, nameOf(module.stage), log));
}

void Programs::assignSlots(LinkedProgram& linked, const LoadedProgram& program) const {
  for (GLuint i = 0; i < program.blocks.size(); ++i) {
    const std::string& name = program.blocks[i].block->name;
    if (name.empty()) throw Error("the OpenGL device needs uniform blocks; build without `--plain-uniforms`");
    const GLuint index = gl_.GetUniformBlockIndex(linked.name, name.c_str());
    if (index != GL_INVALID_INDEX) gl_.UniformBlockBinding(linked.name, index, gl_.lastBlockBinding - i);
  }
  std::array<GLint, 3> counts = {};
  for (const LoadedResource& loaded : program.resources) {
    const Resource& resource = *loaded.resource;
    GLint& count = counts.at(static_cast<std::size_t>(resource.kind));
    GLint& unit = linked.units.emplace_back(-1);
    if (gl_.isEmbedded && resource.kind != ResourceKind::SampledTexture) {
      unit = static_cast<GLint>(resource.slot.binding);  // ESSL fixes it in the text.
    } else if (resource.kind == ResourceKind::StorageBuffer) {
      const GLuint index = gl_.GetProgramResourceIndex(linked.name, GL_SHADER_STORAGE_BLOCK, resource.codeName.c_str());
      if (index != GL_INVALID_INDEX) gl_.ShaderStorageBlockBinding(linked.name, index, unit = count++);
    } else if (const GLint location = gl_.GetUniformLocation(linked.name, resource.codeName.c_str()); location >= 0) {
      gl_.Uniform1i(location, unit = count++);
    }
  }
}

const LinkedProgram& Programs::use(const LoadedProgram& program, bool blendsAdvanced) {
  if (const auto found = programs_.find({program.key, blendsAdvanced}); found != programs_.end()) {
    gl_.UseProgram(found->second.name);
    return found->second;
  }
  LinkedProgram linked = {gl_.CreateProgram()};
  try {
    for (const auto& module : program.program->stages) {
      compile(linked.name, *module, blendsAdvanced);
      describe(linked, *module);
    }
    gl_.LinkProgram(linked.name);
    GLint isLinked = GL_FALSE;
    gl_.GetProgramiv(linked.name, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE)
      throw Error(fmt::format("{} refused the pass: {}", gl_.renderer, logOf(gl_.GetProgramInfoLog, linked.name)));
    gl_.UseProgram(linked.name);
    assignSlots(linked, program);
  } catch (...) {
    gl_.DeleteProgram(linked.name);
    throw;
  }
  return programs_[{program.key, blendsAdvanced}] = std::move(linked);
}

}  // namespace shaderlab::opengl
