#include "shaderlab/package.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <limits>
#include <random>
#include <set>
#include <thread>

#include "tests/runtime/sample_shader.h"

namespace shaderlab {
namespace {

namespace fs = std::filesystem;

Shader richShader() {
  Reflection reflection = {.entryPoint = "main", .version = 330, .patchSize = 3, .threadGroup = {8, 4, 1}};
  const double infinity = std::numeric_limits<double>::infinity();
  reflection.blocks = {
      {"Block", {1, 2}, 48, {{"input", "input_", ScalarType::Int, 2, 1, 16, 2, 16, {0.1, -infinity}}}}};
  reflection.resources = {
      {"_T", "_T", ResourceKind::SampledTexture, {0, 3}, TextureShape::Cube, ScalarType::Uint, 2, "s", true}};
  reflection.outputs = {{"SV_TARGET0", "color", 1}};
  Shader shader = sampleShader(reflection);
  RenderState& state = shader.subshaders[0].passes[0].state;
  state.set(StateField::Cull, fromProperty("_Cull"));
  state.set(StateField::OffsetUnits, -0.1F);
  state.set(StateField::ColorMask, 0, 2);
  shader.fallback = Fallback{"Diffuse", {{.kind = PassKind::Grab, .grabTexture = "_Behind"}}, true};
  return shader;
}

class Folder : public testing::Test {
 protected:
  ~Folder() override { fs::remove_all(path); }

  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : fs::directory_iterator(path)) found.insert(entry.path().filename().string());
    return found;
  }

  const std::string path = testing::TempDir() + "shaderlab 包 " + std::to_string(std::random_device()());
};

TEST(Package, KeepsEverything) {
  const Shader shader = richShader(), loaded = unpack(pack(shader));
  const Pass &before = shader.subshaders[0].passes[0], &after = loaded.subshaders.at(0).passes.at(0);
  EXPECT_EQ(loaded.name, shader.name);
  EXPECT_EQ(loaded.properties, shader.properties);
  EXPECT_EQ(after.state, before.state);
  EXPECT_EQ(after.keywordSets, before.keywordSets);
  EXPECT_EQ(after.variants.at(1).programs[0]->stages.at(1)->reflection,
            before.variants[1].programs[0]->stages[1]->reflection);
  EXPECT_EQ(after.variants[0].programs[0]->stages[0], after.variants[1].programs[0]->stages[0]);
  EXPECT_EQ(pack(loaded), pack(shader));
}

// Version 0.1.0 wrote this file. It is never to be made anew.
TEST(Package, AStoredOneOfFormat1OpensWhole) {
  const std::string bytes = readFile("tests/runtime/format_1.slpk");
  const Shader shader = unpack(bytes);
  EXPECT_EQ(shader.targets.size(), 3);
  EXPECT_TRUE(pack(shader) == bytes);
}

TEST(Package, AnyCutOrAlteredByteIsAnError) {
  const std::string bytes = pack(sampleShader());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string altered = bytes;
    altered[i] ^= 1;
    EXPECT_THROW(unpack(altered), Error) << i;
    EXPECT_THROW(unpack(bytes.substr(0, i)), Error) << i;
  }
}

TEST_F(Folder, HoldsTheSameAsThePackedFile) {
  writeFolder(richShader(), path + "/a/b");
  writeFileAtomically(path + "/c/d.pack", pack(richShader()));
  EXPECT_EQ(pack(loadPackage(path + "/a/b")), pack(loadPackage(path + "/c/d.pack")));
}

TEST_F(Folder, ARebuildRemovesOnlyItsOwnStaleFilesAndLeavesTimestamps) {
  Shader shader = sampleShader();
  writeFolder(shader, path);
  for (const char* name : {"/vertex-mine.spv", "/notes.txt", "/manifest.json.unfinished-0123456789abcdef"})
    writeFileAtomically(path + name, "x");
  const fs::file_time_type past = fs::last_write_time(path) - std::chrono::hours(1);
  fs::last_write_time(path + "/vertex-00000000.spv", past);
  shader.subshaders[0].passes[0].variants.pop_back();
  writeFolder(shader, path);
  EXPECT_EQ(names(), (std::set<std::string>{"fragment-aaaaaaaa.spv", "manifest.json", "notes.txt",
                                            "vertex-00000000.spv", "vertex-mine.spv"}));
  EXPECT_EQ(fs::last_write_time(path + "/vertex-00000000.spv"), past);
}

TEST_F(Folder, DamagedCodeIsAnErrorUntilARebuild) {
  writeFolder(sampleShader(), path);
  writeFileAtomically(path + "/vertex-00000000.spv", "bad");
  EXPECT_THROW(loadPackage(path), Error);
  writeFolder(sampleShader(), path);
  EXPECT_EQ(pack(loadPackage(path)), pack(sampleShader()));
}

TEST_F(Folder, AManifestCannotPointOutsideItsFolderOrItsBlocks) {
  writeFolder(richShader(), path);
  const std::pair<std::string, std::string> edits[] = {{"\"offset\":16", "\"offset\":32"},
                                                       {"\"format\": 1", "\"format\": 2"},
                                                       {"\"vertex-00000000.spv\": ", "\"../vertex-00000000.spv\": "},
                                                       {"\"rows\":2", "\"rows\":258"},
                                                       {"\"binding\":3", "\"binding\":4000000000"},
                                                       {"\"location\":1", "\"location\":4000000000"},
                                                       {"\"lod\": 0", "\"lod\": []"}};
  for (const auto& [from, to] : edits) {
    std::string text = manifestJson(richShader());
    writeFileAtomically(path + "/manifest.json", text.replace(text.find(from), from.size(), to));
    EXPECT_THROW(loadPackage(path), Error) << to;
  }
}

// Past a limit on its size, writing a file fails as on a full disk, or else kills the process half way.
TEST_F(Folder, StaysWholeWhenTheDiskFillsOrTheBuildIsKilled) {
  Shader next = sampleShader();
  next.subshaders[0].passes[0].variants = {sampleVariant({}, "11111111")};
  const auto build = [&](rlim_t bytes, void (*onLimit)(int)) {
    const rlimit size = {bytes, bytes}, noCore = {0, 0};
    std::signal(SIGXFSZ, onLimit);
    setrlimit(RLIMIT_CORE, &noCore);
    setrlimit(RLIMIT_FSIZE, &size);
    try {
      writeFolder(next, path);
    } catch (const Error&) {
      std::_Exit(1);
    }
  };
  for (const rlim_t bytes : {4, 100}) {  // In the code, and in the manifest.
    writeFolder(sampleShader(), path);
    EXPECT_EXIT(build(bytes, SIG_IGN), testing::ExitedWithCode(1), "");
    EXPECT_EXIT(build(bytes, SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(pack(loadPackage(path)), pack(sampleShader()));
    writeFolder(next, path);
    EXPECT_EQ(pack(loadPackage(path)), pack(next));
    EXPECT_EQ(names().size(), 3U);
  }
}

TEST_F(Folder, StaysWholeUnderTwoBuildsAtOnce) {
  const auto build = [&](const char* id) {
    Shader shader = sampleShader();
    shader.subshaders[0].passes[0].variants = {sampleVariant({}, id)};
    for (int i = 0; i < 50; ++i) {
      writeFolder(shader, path);
      EXPECT_NO_THROW(loadPackage(path));
    }
  };
  std::thread other(build, "11111111");
  build("22222222");
  other.join();
  EXPECT_EQ(names().size(), 3U);
}

}  // namespace
}  // namespace shaderlab
