#include "tests/fuzz/targets.h"

#include <fmt/core.h>

#include <cstdlib>

#include "compiler/preprocess/preprocessor.h"
#include "compiler/project/material.h"
#include "compiler/prune/prune.h"
#include "compiler/shaderlab/shader_ir.h"
#include "runtime/package/manifest.h"
#include "shaderlab/draw.h"
#include "shaderlab/material_file.h"
#include "shaderlab/package.h"
#include "tests/support/outputs.h"

namespace shaderlab::fuzz {
namespace {

void require(bool holds, std::string_view why, std::string_view input) {
  if (holds) return;
  fmt::print(stderr, "{}\nfor this input:\n{}\n", why, input);
  std::abort();
}

/// Every include is the file itself.
struct SelfIncluder final : Includer {
  const Found& include(const Symbol* /*quotedName*/, const Unit& /*from*/) override { return found; }
  Found found;
};

void drawAll(const Material& material) {
  const Context context(material.shader());
  Object object;
  context.place(object, kIdentity);
  for (const LoadedPass& pass : material.shader().subshader().passes) {
    const Draw draw(pass, material, context, {&object, 1});
    draw.state();
    for (const LoadedBlock& block : draw.program().blocks)
      draw.fill(block, std::vector<char>(block.block->size).data());
  }
}

}  // namespace

void shaderlab(std::string_view bytes) {
  Diagnostics diagnostics;
  sl::parse({"fuzz.shader", decode(std::string(bytes))}, diagnostics);
}

void preprocessor(std::string_view bytes) {
  Sources sources;
  SymbolTable symbols;
  const PlacedFile& file = sources.add({"fuzz.hlsl", decode(std::string(bytes))});
  const auto unit = makeUnit(file, {0, static_cast<std::uint32_t>(file.text.size())}, symbols);
  SelfIncluder includer;
  includer.found.unit = unit.get();
  Trail trail;
  Reporter reporter(sources, trail, file.base);
  try {
    std::vector<Token> tokens;
    Preprocessor preprocessor(symbols, sources, includer, trail, reporter);
    preprocessor.run(*unit, tokens);
    Outline outline([&](const Token& postponed) { return preprocessor.expandBody(postponed); });
    outline.add(tokens);
    outline.slice({}, true);
  } catch (const Abandoned&) {
    require(reporter.failed(), "gave up without an error", bytes);
  }
}

void program(std::string_view bytes) {
  static const std::string kHarness = readFile("tests/language/harness.hlsl");
  const std::string text(bytes);
  Options options{.targets = {Target::Spirv}, .variants = {.mode = VariantMode::First}, .threads = 1};
  options.files = memoryFiles({{"harness.hlsl", kHarness},
                               {"test.hlsl", text},
                               {"test.compute", text},
                               {"test.shader",
                                "Shader \"\" { SubShader { Pass { HLSLPROGRAM\n#include_with_pragmas \"harness.hlsl\"\n"
                                "#include_with_pragmas \"test.hlsl\"\nENDHLSL } } }"}});
  const std::string path = text.find("numthreads") != std::string::npos ? "test.compute" : "test.shader";
  const Result checked = Compiler(options).check(path);
  require(checked.shader.has_value() != hasErrors(checked.diagnostics), "failed without an error", bytes);
  if (!checked.shader) return;
  const Result built = Compiler(options).build(path);
  require(built.shader.has_value(), test::listed(built.diagnostics), bytes);
  const std::string faults = built.shader ? test::faultsIn(*built.shader) : "";
  require(faults.empty(), faults, bytes);

  options.targets = {Target::Glsl, Target::Msl};
  for (const Diagnostic& diagnostic : Compiler(options).build(path).diagnostics)
    require(diagnostic.kind != DiagnosticKind::Internal, diagnostic.message, bytes);
}

void package(std::string_view bytes) {
  const std::size_t manifest = std::min(bytes.find('\0'), bytes.size());
  const std::string body = fmt::format("{:016x}{}{}", manifest, bytes.substr(0, manifest),
                                       bytes.substr(std::min(manifest + 1, bytes.size())));
  for (const std::string& packed : {"shaderlab-pack\r\n" + checksumOf(body) + body, std::string(bytes)}) {
    try {
      Shader shader = unpack(packed);
      pack(shader);
      drawAll(Material(std::make_shared<LoadedShader>(std::move(shader))));
    } catch (const Error&) {
      continue;
    }
  }
}

void serialized(std::string_view bytes) {
  try {
    for (UnityMaterial& variant : parseMaterials(bytes)) inherit(variant, UnityMaterial(variant));
  } catch (const SerializationError& error) {
    require(*error.what() != '\0', "refused without a reason", bytes);
  }
}

void graph(std::string_view bytes) {
  Options options{.variants = {.mode = VariantMode::First, .passes = {"Universal Forward"}}, .threads = 1};
  options.files = memoryFiles({{"Assets/fuzz.shadergraph", std::string(bytes)},
                               {"Assets/fuzz.shadergraph.meta", "guid: " + std::string(32, '1') + '\n'}});
  const Result result = Compiler(options).check("Assets/fuzz.shadergraph");
  for (const Diagnostic& diagnostic : result.diagnostics)
    require(diagnostic.kind != DiagnosticKind::Internal, diagnostic.message, bytes);
}

void material(std::string_view bytes) {
  static const auto kShader =
      std::make_shared<const LoadedShader>(Compiler().build("builtin:Unlit/Texture").shader.value_or(Shader()));
  MaterialDescription description;
  try {
    description = parseMaterialJson(bytes);
  } catch (const Error&) {
    return;
  }
  // The first writing may round a number, and loses the sign of a zero.
  const std::string written = materialJson(parseMaterialJson(materialJson(description)));
  require(materialJson(parseMaterialJson(written)) == written, "changed in being written and read", bytes);
  drawAll(makeMaterial(description, kShader, [](const TextureDescription&) { return 1; }));
}

}  // namespace shaderlab::fuzz
