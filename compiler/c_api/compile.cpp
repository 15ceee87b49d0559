// The compiler's half of the C API.
#include <algorithm>

#include "compiler/support/spelling.h"
#include "compiler/targets/targets.h"
#include "runtime/c_api/boundary.h"
#include "runtime/c_api/handles.h"
#include "shaderlab/compiler.h"
#include "shaderlab/live_shader.h"
#include "shaderlab/package.h"

namespace shaderlab::c_api {
namespace {

std::shared_ptr<const FileSystem> filesOf(const shaderlab_file* files) {
  if (files == nullptr) return nullptr;
  std::map<std::string, std::string> texts;
  for (; files->path != nullptr; ++files) {
    if (files->text == nullptr) throw WrongCall(std::string("the text of `") + files->path + "` is NULL");
    texts[files->path] = files->text;
  }
  return memoryFiles(std::move(texts));
}

std::uint32_t versionOf(std::uint32_t version, Target target) {
  const std::span<const std::uint32_t> known = traitsOf(target).versions;
  if (version == 0 || std::find(known.begin(), known.end(), version) != known.end()) return version;
  throw WrongCall(std::to_string(version) + " is no version of " + upperCase(nameOf(target)) + " that can be written");
}

Options optionsOf(const shaderlab_options& given) {
  const auto has = [&](std::uint32_t flag) { return (given.flags & flag) != 0; };
  const auto choice = [&](std::uint32_t yes, std::uint32_t no) {
    if (has(yes) && has(no)) throw WrongCall("two of the flags contradict each other");
    return has(yes | no) ? std::optional(has(yes)) : std::nullopt;
  };
  constexpr std::array kModes = {VariantMode::Used, VariantMode::First, VariantMode::All};
  Options options = {.targets = {},
                     .variants = {.mode = kModes[enumerator(given.variants, kModes.size() - 1, "choice of variants")],
                                  .features = listOf(given.with),
                                  .pinned = listOf(given.keywords),
                                  .varied = listOf(given.vary),
                                  .passes = listOf(given.passes)},
                     .code = {.glslVersion = versionOf(given.glsl_version, Target::Glsl),
                              .esslVersion = versionOf(given.essl_version, Target::Essl),
                              .mslVersion = versionOf(given.msl_version, Target::Msl),
                              .mslForIos = has(SHADERLAB_IOS),
                              .plainUniforms = has(SHADERLAB_PLAIN_UNIFORMS),
                              .reducedPrecision = has(SHADERLAB_HALF),
                              .optimizeSpirv = has(SHADERLAB_OPTIMIZE),
                              .stripSpirv = has(SHADERLAB_STRIP_NAMES),
                              .bindings = enumerator(given.bindings, BindingModel::Sdl3, "binding convention"),
                              .conventions = {choice(SHADERLAB_REVERSED_Z, SHADERLAB_FORWARD_Z),
                                              choice(SHADERLAB_TOP_LEFT, SHADERLAB_BOTTOM_LEFT), has(SHADERLAB_FLIP_Y),
                                              has(SHADERLAB_COUNTER_CLOCKWISE), has(SHADERLAB_RIGHT_HANDED)},
                              .maxSamplers = given.max_samplers,
                              .maxBlockBytes = given.max_block_bytes},
                     .includeFolders = listOf(given.include_folders),
                     .defines = listOf(given.defines),
                     .urpVersion = given.urp_version != nullptr ? given.urp_version : "",
                     .threads = enumerator(given.threads, 1024U, "number of threads"),
                     .cacheFolder = given.cache_folder != nullptr ? given.cache_folder : "",
                     .files = filesOf(given.files)};
  enumerator(given.targets, (1U << kTargetCount) - 1, "set of targets");
  for (std::size_t target = 0; target < kTargetCount; ++target) {
    if ((given.targets >> target & 1) != 0) options.targets.push_back(static_cast<Target>(target));
  }
  if (const std::optional<bool> isGamma = choice(SHADERLAB_GAMMA, SHADERLAB_LINEAR))
    options.colorSpace = *isGamma ? ColorSpace::Gamma : ColorSpace::Linear;
  if (has(SHADERLAB_WERROR)) options.warningsAsErrors = {"all"};
  if (has(SHADERLAB_CONFINE) && options.includeFolders.empty())
    throw WrongCall("`SHADERLAB_CONFINE` needs an include folder");
  if (has(SHADERLAB_CONFINE)) options.allowedFolders = options.includeFolders;
  return options;
}

std::string lineOf(const Location& at, const std::string& message) {
  return at.file + (at.line != 0 ? ':' + std::to_string(at.line) : "") + (at.file.empty() ? "" : ": ") + message;
}

/// The C struct, and what it points into.
class OwnedResult : public shaderlab_result {
 public:
  explicit OwnedResult(Result result)
      : bytes_(result.shader ? pack(*result.shader) : ""),
        found_(std::move(result.diagnostics)),
        read_(std::move(result.dependencies)),
        notes_(found_.size()) {
    for (const Diagnostic& diagnostic : found_) {
      std::string& notes = notes_[diagnostics_.size()];
      for (const Note& note : diagnostic.notes) notes += lineOf(note.location, note.message) + '\n';
      const Location& at = diagnostic.location;
      diagnostics_.push_back({diagnostic.severity == Severity::Error, diagnostic.code.c_str(),
                              diagnostic.message.c_str(), at.file.c_str(), at.line, at.column, notes.c_str()});
    }
    for (const std::string& file : read_) dependencies_.push_back(file.c_str());
    static_cast<shaderlab_result&>(*this) = {result.shader ? bytes_.data() : nullptr,
                                             bytes_.size(),
                                             diagnostics_.data(),
                                             diagnostics_.size(),
                                             dependencies_.data(),
                                             dependencies_.size()};
  }

 private:
  std::string bytes_;
  Diagnostics found_;
  std::vector<std::string> read_, notes_;
  std::vector<shaderlab_diagnostic> diagnostics_;
  std::vector<const char*> dependencies_;
};

}  // namespace

}  // namespace shaderlab::c_api

using namespace shaderlab;
using namespace shaderlab::c_api;

shaderlab_status shaderlab_compile(const char* path, const shaderlab_options* options,
                                   const shaderlab_result** result) {
  const shaderlab_status status = making(result, {path}, [&] {
    Result built = Compiler(optionsOf(options != nullptr ? *options : shaderlab_options())).build(path);
    const auto error = std::find_if(built.diagnostics.begin(), built.diagnostics.end(),
                                    [](const Diagnostic& found) { return found.severity == Severity::Error; });
    if (error != built.diagnostics.end())
      fail(SHADERLAB_COMPILE_ERROR, lineOf(error->location, error->message).c_str());
    return new OwnedResult(std::move(built));
  });
  return status == SHADERLAB_OK && (*result)->package == nullptr ? SHADERLAB_COMPILE_ERROR : status;
}

void shaderlab_result_free(const shaderlab_result* result) { delete static_cast<const OwnedResult*>(result); }

struct shaderlab_live {
  LiveShader shader;
};

shaderlab_status shaderlab_live_create(const char* path, const shaderlab_options* options, uint32_t target,
                                       shaderlab_diagnostic_callback on_diagnostic, void* user, shaderlab_live** live) {
  const auto report = [on_diagnostic, user](const Diagnostics& found) {
    const OwnedResult result({.diagnostics = found});
    for (std::size_t i = 0; on_diagnostic != nullptr && i < result.diagnostic_count; ++i)
      on_diagnostic(user, &result.diagnostics[i]);
  };
  return making(live, {path}, [&] {
    return new shaderlab_live{LiveShader(path, optionsOf(options != nullptr ? *options : shaderlab_options()), report,
                                         {enumerator(target, Target::Wgsl, "target")})};
  });
}

shaderlab_status shaderlab_live_shader(const shaderlab_live* live, const shaderlab_shader** shader) {
  const shaderlab_status status = making(shader, {live}, [&] {
    const std::shared_ptr<const LoadedShader> loaded = live->shader.shader();
    return loaded ? new OwnedShader(loaded) : nullptr;
  });
  return status == SHADERLAB_OK && *shader == nullptr ? fail(SHADERLAB_COMPILE_ERROR, "the shader has errors") : status;
}

shaderlab_status shaderlab_live_reload(shaderlab_live* live, bool* is_new) {
  return guarded({live, is_new}, [&] { *is_new = live->shader.reloadIfChanged(); });
}

void shaderlab_live_free(shaderlab_live* live) { delete live; }
