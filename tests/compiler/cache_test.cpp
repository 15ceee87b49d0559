#include <atomic>
#include <filesystem>
#include <random>

#include "compiler/cache/entry.h"
#include "runtime/package/files.h"
#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

namespace fs = std::filesystem;

class Cache : public InMemory {
 protected:
  Cache() {
    options.cacheFolder = folder;
    options.includeFolders = {"extra"};
    source = shaderOf(pass("#include \"value.cginc\"\n#pragma shader_feature RIM\nsampler2D t; float2 u = 3;",
                           "VALUE * tex2D(t, u)", "Blend [_S] One"),
                      "Test", R"(Properties { [Header(A)] _S ("S", Range(0, 9)) = 1 } Fallback "Lender")");
    files["extra/value.cginc"] = "#define VALUE 1.5";
  }
  ~Cache() override { fs::remove_all(folder); }

  /// The cached compiler's answer must be the one that it gives without a cache.
  void expectFresh() {
    const Result cached = result();
    options.cacheFolder.clear();
    const Result fresh = result();
    options.cacheFolder = folder;
    EXPECT_EQ(listed(cached.diagnostics), listed(fresh.diagnostics));
    EXPECT_EQ(cached.dependencies, fresh.dependencies);
    EXPECT_EQ(cached.shader ? pack(*cached.shader) : "", fresh.shader ? pack(*fresh.shader) : "");
  }

  /// A compiler that compiles anything starts threads.
  bool hits() {
    std::atomic<bool> started = false;
    options.threads = 2;
    options.onThreadStart = [&] { started = true; };
    result();
    options.onThreadStart = nullptr;
    return !started;
  }

  std::vector<std::string> entries() const { return filesIn(folder, ".result"); }

  const std::string folder = testing::TempDir() + "shaderlab-cache-" + std::to_string(std::random_device()());
};

TEST_F(Cache, AHitIsTheSameResult) {
  EXPECT_FALSE(hits());
  files["game/Assets/unrelated.cginc"] = "changed";
  EXPECT_TRUE(hits());
  expectFresh();
}

TEST_F(Cache, NoChangeThatMattersIsMissed) {
  const std::function<void()> changes[] = {
      [&] { files["extra/value.cginc"] = "#define VALUE 2.5"; },
      [&] { files["game/Assets/Shaders/Value.cginc"] = "#define VALUE 3.5"; },
      [&] { files.erase("game/Assets/Shaders/Value.cginc"); },
      [&] {
        files["game/Assets/lender.shader"] =
            shaderOf(pass("", "1", R"(Tags { "LightMode" = "ShadowCaster" })"), "Lender");
      },
      [&] { files["game/ProjectSettings/ProjectSettings.asset"] = "m_ActiveColorSpace: 0"; },
      [&] {
        files[path + ".meta"] = "guid: 0123456789abcdef0123456789abcdef\n";
        files["game/Assets/a.mat"] =
            "%YAML 1.1\n--- !u!21 &1\nMaterial:\n  m_Shader: {fileID: 1, guid: 0123456789abcdef0123456789abcdef}\n  "
            "m_ShaderKeywords: RIM\n";
      },
      [&] { options.code.plainUniforms = true; },
      [&] { files.erase("extra/value.cginc"); },
  };
  result();
  for (const std::function<void()>& change : changes) {
    change();
    EXPECT_FALSE(hits()) << &change - changes;
    expectFresh();
  }
}

TEST_F(Cache, AnEditCompilesOnlyTheStagesThatItChanges) {
  result();
  CacheEntry entry = decodeEntry(readFile(entries().at(0))).value();
  for (backend::KeyedModule& stored : entry.modules)
    stored.module = std::make_shared<Module>(Module{.stage = stored.module->stage, .code = "stored"});
  writeFileAtomically(entries().at(0), encodeEntry(entry));

  files["extra/value.cginc"] = "#define VALUE mistake";
  EXPECT_FALSE(result().shader);
  files["extra/value.cginc"] = "#define VALUE 2.5";
  const Shader shader = result().shader.value();
  const auto& stages =
      shader.subshaders.at(0).passes.at(0).variants.at(0).programs[static_cast<int>(options.targets[0])]->stages;
  EXPECT_EQ(stages.at(0)->code, "stored");
  EXPECT_NE(stages.at(1)->code, "stored");
}

TEST_F(Cache, ADamagedEntryIsRebuilt) {
  result();
  const std::string entry = entries().at(0);
  std::string bytes = readFile(entry);
  bytes[bytes.size() / 2] ^= 1;
  for (const std::string& damaged : {bytes, bytes.substr(0, 100), std::string()}) {
    writeFileAtomically(entry, damaged);
    expectFresh();
  }
}

TEST_F(Cache, StaysWithinItsLimitAndKeepsLargeEntriesToo) {
  result();
  const std::uintmax_t size = fs::file_size(entries().at(0));
  for (const std::size_t room : {3, 260}) {
    for (const std::string& entry : entries()) fs::remove(entry);
    options.cacheLimit = size * room;
    for (std::size_t i = 0; i < room + 10; ++i) {
      options.defines = {"N=" + std::to_string(i)};
      result();
    }
    EXPECT_LE(entries().size(), room / 2);
    EXPECT_TRUE(hits());
  }
}

}  // namespace
}  // namespace shaderlab::test
