// A quick, seeded run of each fuzz target, on damaged copies of the project's own files.
#include <gtest/gtest.h>

#include <random>

#include "compiler/preprocess/token.h"
#include "shaderlab/material_file.h"
#include "shaderlab/package.h"
#include "tests/fuzz/targets.h"
#include "tests/support/outputs.h"

namespace shaderlab::fuzz {
namespace {

/// Puts another of the text's words or marks in the place of one.
std::string mutated(std::string text, std::mt19937& random) {
  const auto pick = [&] {
    std::size_t begin = random() % text.size(), end = begin + 1;
    while (continuesWord(text[begin]) && begin > 0 && continuesWord(text[begin - 1])) --begin;
    while (continuesWord(text[begin]) && continuesWord(text[end])) ++end;
    return std::pair(begin, end - begin);
  };
  const auto [from, length] = pick();
  const auto [to, replaced] = pick();
  return text.replace(to, replaced, text.substr(from, length));
}

/// The targets abort on a fault, so it is enough to come through.
void survive(void (*target)(std::string_view), const std::vector<std::string>& seeds, int rounds) {
  std::mt19937 random(1);
  int done = 0;
  for (; done < rounds; ++done) target(mutated(seeds[done % seeds.size()], random));
  EXPECT_EQ(done, rounds);
}

std::vector<std::string> textsIn(const std::string& folder, const std::string& extension) {
  std::vector<std::string> texts = test::filesIn(folder, extension);
  for (std::string& text : texts) text = readFile(text);
  return texts;
}

TEST(Mutations, OfShaderLabGiveAnIrOrAnError) { survive(shaderlab, textsIn("stdlib/shaders", ".shader"), 2000); }
TEST(Mutations, OfHeadersGiveTokensOrAnError) {
  survive(preprocessor, textsIn("stdlib/include/shaderlab", ".cginc"), 1000);
}
TEST(Mutations, ThatCheckAcceptsBuildAndValidate) { survive(program, textsIn("tests/language", ".hlsl"), 1000); }

TEST(Mutations, OfGraphsAreCheckedOrRefused) {
  survive(graph, {readFile("examples/urp/burn.shadergraph"), readFile("tests/fuzz/seeds/legacy.shadergraph")}, 600);
}

TEST(Mutations, OfOpenFilesAndOfMessagesGetAnswers) {
  survive(editor, textsIn("examples", ".shader"), 200);
  survive(editor, {R"({"id": 2, "method": "textDocument/rename", "params": {"textDocument": {"uri": "file:///a.shader"},
                       "position": {"line": 1, "character": 2}, "newName": "b", "range": null, "context": [true]}})"},
          100);
}

TEST(Mutations, OfAPackageOpenOrAreRefused) {
  const Result result = Compiler({.variants = {.mode = VariantMode::First}}).build("builtin:Unlit/Texture");
  const Shader shader = result.shader.value_or(Shader());
  const std::string manifest = manifestJson(shader);
  const std::string packed = pack(shader);
  ASSERT_NE(packed.find(manifest), std::string::npos);
  survive(package, {manifest + '\0' + packed.substr(packed.find(manifest) + manifest.size())}, 2000);
}

TEST(Mutations, OfUnitysFilesGiveMaterialsOrAnError) {
  survive(serialized, {readFile("tests/fuzz/seeds/binary.mat"), readFile("examples/clients/materials/tiles.mat")},
          4000);
}

TEST(Mutations, OfAMaterialFileOpenOrAreRefused) {
  const MaterialDescription seed = {.keywords = {"A"},
                                    .queue = 1,
                                    .floats = {{"_MainTex_ST", 0.5F}},
                                    .integers = {{"_I", -2}},
                                    .vectors = {{"_V", {1, 2, 3, 4}}},
                                    .textures = {{"_MainTex", {.image = TextureDescription{"a.png"}}}}};
  survive(material, {materialJson(seed)}, 2000);
}

}  // namespace
}  // namespace shaderlab::fuzz
