// Each file in the folders beside this one is a test. Each .hlsl file is compiled after harness.hlsl.
//
//   values/     defines `void test()`, with `EXPECT(actual, expected)`; drawn on Vulkan, OpenGL, OpenGL ES and WebGL
//   resources/  the same, with the textures of `bindInputs`; drawn on Vulkan
//   stages/     brings its own pragmas and entry points, and must draw a green pixel on Vulkan
//   kernels/    a .compute file whose kernels run in order on zeroed buffers; `// expect: 1 2` lists `result`
//   errors/     each line that ends in `// error: TEXT` gets an error with that text from `check`, and no other does
//
// All but the last are also built for every target, and what comes out is validated. ../web draws them on WebGPU.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <sstream>

#include "shaderlab/package.h"
#include "tests/language/drawing.h"
#include "tests/support/mesa.h"
#include "tests/support/outputs.h"
#include "tests/support/scratch.h"

namespace shaderlab::test {
namespace {

const std::string kFolder = "tests/language/";
constexpr Vec4 kGreen = {0, 1, 0, 1};  // After a failed EXPECT, red is its line.

/// A target that lacks one of the file's features is named in it: `// unavailable: essl msl`.
Shader buildEverywhere(const std::string& path) {
  const std::string text = readFile(path);
  const std::string name = path.ends_with(".compute") ? "test.compute" : "test.shader";
  const std::size_t mark = text.find("// unavailable:");
  const std::string lacking = mark == std::string::npos ? "" : text.substr(mark, text.find('\n', mark) - mark);
  std::vector<Target> targets;
  for (const Target target : {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl, Target::Hlsl, Target::Wgsl}) {
    if (lacking.find(nameOf(target)) == std::string::npos) {
      targets.push_back(target);
    } else {
      EXPECT_NE(listed(compilerFor(path, {target}).build(name).diagnostics).find("is not available on"),
                std::string::npos);
    }
  }
  Result result = compilerFor(path, targets).build(name);
  if (!result.shader) throw Error(listed(result.diagnostics));
  EXPECT_EQ(listed(result.diagnostics), "");
  EXPECT_EQ(faultsIn(*result.shader), "");
  return std::move(*result.shader);
}

class File : public testing::TestWithParam<std::string> {};
class Value : public File {};
class Drawn : public File {};
class Linked : public File {};
class Kernel : public File {};
class Refused : public File {};

TEST_P(Value, IsRightOnEveryApi) {
  const Shader shader = buildEverywhere(GetParam());
  EXPECT_EQ(drawTriangle(renderer(), shader), kGreen);
  for (const BuiltTarget& built : shader.targets) {
    if (built.target != Target::Glsl && built.target != Target::Essl) continue;
    const Program& program =
        *shader.subshaders[0].passes[0].variants[0].programs[static_cast<std::size_t>(built.target)];
    EXPECT_EQ(drawPixel(program), kGreen) << nameOf(built.target);
  }
}

TEST(Values, AreRightInChromiumsWebGl) {
  nlohmann::json programs;
  std::string expected;
  for (const std::string& path : filesIn(kFolder + "values", ".hlsl")) {
    const Result result = compilerFor(path, {Target::Essl}).build("test.shader");
    if (!result.shader) continue;  // The file names ESSL as unavailable, which the test above has checked.
    const Program& program =
        *result.shader->subshaders[0].passes[0].variants[0].programs[static_cast<std::size_t>(Target::Essl)];
    if (program.stages[0]->reflection.version != 300) continue;  // WebGL has no later one.
    for (const std::shared_ptr<const Module>& module : program.stages) {
      programs[path]["stages"].push_back(module->code);
      for (const UniformBlock& block : module->reflection.blocks)
        programs[path]["blocks"][block.name] = defaultsOf(block);
    }
    expected += path + ": 0 1 0 1\n";
  }
  for (const char* name : {"deep_structs", "discard", "not_a_number", "side_effects"})
    EXPECT_TRUE(programs.contains(kFolder + "values/" + name + ".hlsl")) << name;
  const Scratch scratch;
  scratch.write("programs.js", "const programs = " + programs.dump());
  scratch.write("page.html", readFile(kFolder + "webgl.html"));
  const std::string page = scratch.succeed(std::string(kChromium) + " --dump-dom \"file://$PWD/page.html\"");
  const std::size_t start = page.find('>', page.find("<pre")) + 1;
  EXPECT_EQ(page.substr(start, page.find("</pre>") - start), expected);
}

TEST_P(Drawn, IsGreen) { EXPECT_EQ(drawTriangle(renderer(), buildEverywhere(GetParam())), kGreen); }

/// With no Direct3D at hand, glslang's own HLSL front end compiles each stage in place of its SPIR-V.
TEST_P(Linked, IsGreenThroughItsHlsl) {
  constexpr const char* kStages[] = {"vert", "tesc", "tese", "geom", "frag"};
  Shader shader = buildEverywhere(GetParam());
  auto& programs = shader.subshaders[0].passes[0].variants[0].programs;
  const Program& hlsl = *programs[static_cast<std::size_t>(Target::Hlsl)];
  const Scratch scratch;
  Program recompiled;
  for (std::size_t i = 0; i < hlsl.stages.size(); ++i) {
    Module module = *programs[0]->stages[i];
    const std::vector<UniformBlock>& blocks = module.reflection.blocks;
    scratch.write("a.hlsl", hlsl.stages[i]->code);
    scratch.succeed(fmt::format("glslangValidator -D -V -e main -S {} --shift-UBO-binding {} a.hlsl -o a.spv",
                                kStages[static_cast<std::size_t>(module.stage)],
                                blocks.empty() ? 0 : blocks[0].slot.binding));
    module.code = scratch.read("a.spv");
    module.id = hlsl.stages[i]->id;
    recompiled.stages.push_back(std::make_shared<Module>(std::move(module)));
  }
  programs[0] = std::make_shared<Program>(std::move(recompiled));
  EXPECT_EQ(drawTriangle(renderer(), std::move(shader)), kGreen);
}

TEST_P(Kernel, WritesItsResult) {
  const Shader shader = buildEverywhere(GetParam());
  const std::vector<float> expected = expectedIn(GetParam());
  ASSERT_FALSE(expected.empty());
  std::vector<float> actual(expected.size());
  std::memcpy(actual.data(), runKernels(renderer(), shader).data(), actual.size() * sizeof(float));
  EXPECT_EQ(actual, expected);
}

TEST_P(Refused, HasExactlyItsErrors) {
  Diagnostics found = compilerFor(GetParam(), {Target::Spirv}).check("test.shader").diagnostics;
  EXPECT_FALSE(found.empty());
  std::istringstream lines(readFile(GetParam()));
  std::uint32_t number = 0;
  for (std::string line; ++number, std::getline(lines, line);) {
    const std::size_t mark = line.find("// error: ");
    if (mark == std::string::npos) continue;
    const std::string text = line.substr(mark + std::strlen("// error: "));
    const auto matches = [&](const Diagnostic& d) {
      return d.location.line == number && d.message.find(text) != std::string::npos;
    };
    EXPECT_EQ(std::erase_if(found, matches), 1) << number << ": " << text;
  }
  EXPECT_EQ(listed(found), "");
}

auto everyFile(const std::string& folder, const std::string& extension = ".hlsl") {
  return testing::ValuesIn(filesIn(kFolder + folder, extension));
}

std::string stemOf(const testing::TestParamInfo<std::string>& info) {
  const std::string name = info.param.substr(info.param.rfind('/') + 1);
  return name.substr(0, name.find('.'));
}

INSTANTIATE_TEST_SUITE_P(Values, Value, everyFile("values"), stemOf);
INSTANTIATE_TEST_SUITE_P(Resources, Drawn, everyFile("resources"), stemOf);
INSTANTIATE_TEST_SUITE_P(Stages, Drawn, everyFile("stages"), stemOf);
INSTANTIATE_TEST_SUITE_P(Stages, Linked,
                         testing::Values(kFolder + "stages/geometry.hlsl", kFolder + "stages/tessellation.hlsl",
                                         kFolder + "stages/clip_distance.hlsl", kFolder + "stages/packing.hlsl"),
                         stemOf);
INSTANTIATE_TEST_SUITE_P(Kernels, Kernel, everyFile("kernels", ".compute"), stemOf);
INSTANTIATE_TEST_SUITE_P(Errors, Refused, everyFile("errors"), stemOf);

}  // namespace
}  // namespace shaderlab::test
