#include "tests/benchmarks/baseline.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <spirv_cross/spirv_msl.hpp>

#include "compiler/driver/document.h"
#include "compiler/project/paths.h"

namespace shaderlab::baseline {
namespace {

constexpr std::string_view kAutomatic =
    "#include \"HLSLSupport.cginc\"\n#include \"UnityShaderVariables.cginc\"\n#include "
    "\"UnityShaderUtilities.cginc\"\n";

/// Each header is read from disk once.
class Headers final : public glslang::TShader::Includer {
 public:
  Headers(Workspace& workspace, std::vector<std::string> folders)
      : workspace_(workspace), folders_(std::move(folders)) {}

  IncludeResult* includeLocal(const char* name, const char* includer, std::size_t /*depth*/) override {
    for (const std::string& folder : {parentOf(includer), folders_[0], folders_[1]}) {
      const std::string path = folder.empty() ? "" : workspace_.assets.tree.locate(folder, name);
      const PlacedFile* file = path.empty() ? nullptr : workspace_.texts.content(path).file;
      if (file != nullptr) return new IncludeResult(path, file->text.data(), file->text.size(), nullptr);
    }
    return nullptr;
  }
  void releaseInclude(IncludeResult* result) override { delete result; }

 private:
  Workspace& workspace_;
  std::vector<std::string> folders_;
};

std::vector<std::uint32_t> compile(const Job& job, Headers headers) {
  const EShLanguage language = job.stage == Stage::Vertex ? EShLangVertex : EShLangFragment;
  const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl |
                                                 EShMsgHlslDX9Compatible | EShMsgHlslLegalization);
  glslang::TShader shader(language);
  const char* text = job.text.c_str();
  shader.setStrings(&text, 1);
  shader.setPreamble(job.macros.c_str());
  shader.setEntryPoint(job.entry.c_str());
  shader.setAutoMapBindings(true);
  shader.setAutoMapLocations(true);
  shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  if (!shader.parse(GetDefaultResources(), 100, false, messages, headers)) return {};
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(messages) || !program.mapIO()) return {};
  std::vector<std::uint32_t> words;
  glslang::SpvOptions options;
  options.disableOptimizer = false;  // As glslangValidator has it: HLSL is not valid SPIR-V until it is legalised.
  glslang::GlslangToSpv(*program.getIntermediate(language), words, &options);
  try {
    spirv_cross::CompilerGLSL glsl(words);
    glsl.build_combined_image_samplers();
    glsl.compile();
    spirv_cross::CompilerMSL(words).compile();
  } catch (const spirv_cross::CompilerError&) {
    return {};
  }
  return words;
}

}  // namespace

std::vector<Job> jobsFor(const std::string& path, const Shader& shader) {
  Workspace workspace({});
  Document& document = workspace.document(path);
  const auto textOf = [&](const sl::CodeBlock& block) {
    return document.file->text.substr(block.text.begin, block.text.end - block.text.begin);
  };
  std::vector<Job> jobs;
  if (document.ir.subshaders.size() != 1 || shader.subshaders.size() != 1) return {};
  for (std::size_t i = 0; i < document.ir.subshaders[0].passes.size(); ++i) {
    const sl::Pass& pass = document.ir.subshaders[0].passes[i];
    if (pass.kind != sl::PassKind::Pass || !pass.program || pass.program->language != sl::Language::Cg) return {};
    std::string text(kAutomatic);
    for (const sl::CodeBlock& shared : document.ir.includes) text += textOf(shared);
    text += textOf(*pass.program);
    const ProgramPlan& plan = *document.plan(pass).passes.at(0).program;
    if (plan.entries.size() != 2) return {};
    // The macros that we predefine, for the one API whose syntax glslang reads.
    std::string predefined = plan.units[0]->file->text + plan.units[1]->file->text;
    predefined.replace(predefined.find("#include"), std::string::npos, "#define SHADER_API_D3D11 1\n");
    for (const Variant& variant : shader.subshaders[0].passes[i].variants) {
      std::string macros = predefined;
      for (const std::string& keyword : variant.keywords) macros += "#define " + keyword + " 1\n";
      for (const ProgramPlan::Entry& entry : plan.entries)
        jobs.push_back({entry.stage, std::string(entry.name->text), macros, text, parentOf(path)});
    }
  }
  return jobs;
}

std::vector<std::vector<std::uint32_t>> run(const std::vector<Job>& jobs, const std::string& headers) {
  [[maybe_unused]] static const bool kInitialised = glslang::InitializeProcess();
  Workspace workspace({});
  std::vector<std::vector<std::uint32_t>> modules(jobs.size());
  workspace.pool.forEach(jobs.size(), [&](std::size_t i) {
    modules[i] = compile(jobs[i], {workspace, {jobs[i].folder, headers}});
  });
  return modules;
}

}  // namespace shaderlab::baseline
