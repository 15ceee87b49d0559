#include "tools/cli/render/command.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "compiler/project/paths.h"
#include "runtime/ascii.h"
#include "runtime/package/files.h"
#include "shaderlab/assets/contact_sheet.h"
#include "shaderlab/assets/images.h"
#include "shaderlab/assets/scene_player.h"
#include "shaderlab/compiler.h"
#include "shaderlab/frame/renderer.h"
#include "shaderlab/package.h"
#include "tools/cli/inputs.h"
#include "tools/cli/interrupt.h"
#include "tools/cli/print.h"
#include "tools/cli/render/devices.h"
#include "tools/cli/render/shorthand.h"
#include "tools/cli/watch.h"

namespace shaderlab::cli {
namespace {

using namespace assets;

struct Request {
  std::vector<std::string> paths;
  std::string output;
  std::string probe;
  std::string api;  ///< Empty for Vulkan, or without that OpenGL.
  bool watch = false;
  bool validate = false;
  SceneFlags scene;
};

/// One input, and what was last made of it.
struct Job {
  std::string path;
  Tile tile;
  std::set<std::string> files;
  std::vector<std::shared_ptr<const LiveShader>> shaders;
  std::vector<std::string> shaderPaths;
  bool hasFailed = false;
  bool isStale = true;
};

void printError(const std::string& file, std::string message) {
  printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Render, std::move(message), {file})});
}

std::string nameOf(const std::string& path) {
  return utf8Path(nativePath(disk::exists(path) ? disk::real(path) : path).stem());
}

class Command {
 public:
  Command(Request request, const Options& options)
      : request_(std::move(request)),
        player_(
            completed(options), [this](const Diagnostics& found) { report(found); },
            [target = targetOf(request_.api), handler = validationHandler()] {
              return makeRenderer(target, handler);
            }) {}

  int run() {
    isSheet_ = request_.paths.size() > 1 || isFolder(request_.paths[0]);
    if (isSheet_ && !(request_.probe.empty() && request_.scene.frames.empty())) {
      printError("", "`--probe` and `--frames` take one file");
      return 2;
    }
    if (isSheet_ && request_.scene.size.empty()) request_.scene.size = "192x192";
    // A plain `.png` could be the texture that a material is named after.
    if (request_.output.empty() && request_.probe.empty())
      request_.output = (request_.paths.size() > 1 ? "sheet" : nameOf(request_.paths[0])) + ".preview.png";
    // A probe gives the shader's own value, not a blend of samples.
    if (!request_.probe.empty()) request_.scene.noAntialias = true;

    findJobs();
    if (jobs_.empty() && !request_.watch) {
      printError(request_.paths[0], "there is no shader or material here");
      return 1;
    }
    for (;;) {
      const bool isWhole = update();
      if (!request_.watch) return isWhole ? 0 : hasWrongFlag_ ? 2 : 1;
      waitForWork();
    }
  }

 private:
  Options completed(Options options) const {
    options.files = watched_;
    return optionsFor(targetOf(request_.api), std::move(options));
  }

  std::function<void(std::string_view)> validationHandler() {
    if (!request_.validate) return {};
    return [this](std::string_view message) {
      isInvalid_ = true;
      printError("", std::string(message));
    };
  }

  /// Variants are compiled one by one, and each would repeat a warning.
  void report(Diagnostics diagnostics) {
    std::erase_if(diagnostics, [&](const Diagnostic& found) {
      return !reported_.insert(fmt::format("{}:{}:{}", found.location.file, found.location.line, found.message)).second;
    });
    printDiagnostics(diagnostics);
  }

  /// Keeps the jobs whose inputs are still there, and returns whether any input has come or gone.
  bool findJobs() {
    std::map<std::string, Job> old;
    for (Job& job : std::exchange(jobs_, {})) std::swap(old[job.path], job);
    bool hasNew = false;
    for (const std::string& path : isSheet_ ? findDrawable(request_.paths, player_.options()) : request_.paths) {
      auto same = old.extract(path);
      hasNew = hasNew || same.empty();
      jobs_.push_back(same.empty()
                          ? Job{path, {hasExtension(path, ".mat") ? std::string(lastPartOf(path)) : nameOf(path)}}
                          : std::move(same.mapped()));
    }
    return hasNew || !old.empty();
  }

  /// A folder changes when a picture is written there too, which is no reason to draw.
  void waitForWork() {
    for (bool isStale = false; !findJobs() && !isStale;) {
      const std::set<std::string> changed = watched_->waitForChange();
      for (Job& job : jobs_) {
        job.isStale = std::any_of(job.files.begin(), job.files.end(),
                                  [&](const std::string& file) { return changed.contains(file); }) ||
                      std::any_of(job.shaders.begin(), job.shaders.end(),
                                  [](const auto& shader) { return shader->hasChanged(); });
        isStale = isStale || job.isStale;
      }
    }
  }

  /// Makes the job remember what its next drawing reads.
  void watch(Job& job) {
    job.shaders.clear();
    job.shaderPaths.clear();
    player_.onShader = [this, &job](std::shared_ptr<const LiveShader> shader) {
      job.shaderPaths.push_back(shader->path());
      if (watched_) job.shaders.push_back(std::move(shader));
    };
    if (!watched_) return;
    job.files = {watched_->noted(job.path)};
    player_.onFile = [this, &job](const std::string& path) { job.files.insert(watched_->noted(path)); };
  }

  /// Each `-k` and `--set` must match something in one of the shaders that were drawn.
  void requireMatches() {
    if (request_.scene.values.empty() && player_.options().variants.pinned.empty()) return;
    std::vector<std::string> paths, names;
    for (const Job& job : jobs_) paths.insert(paths.end(), job.shaderPaths.begin(), job.shaderPaths.end());
    for (const std::string& value : request_.scene.values) names.push_back(value.substr(0, value.find_first_of("=[.")));
    const Diagnostics errors = Compiler(player_.options()).findUnmatchedOptions(paths, names);
    report(errors);
    if (!errors.empty()) throw CompileError(errors[0].message);
  }

  /// Runs `work`, and returns whether it succeeded.
  template <class Work>
  bool attempt(const std::string& path, Work work) {
    try {
      work();
      return true;
    } catch (const frame::NoDriver&) {
      throw;
    } catch (const CompileError&) {
      return false;
    } catch (const SettingError& error) {
      const bool isFlag = isFromFlags(error.place, request_.scene);
      hasWrongFlag_ = hasWrongFlag_ || isFlag;
      printError(path, fmt::format("{}{}", isFlag ? "in the flags, " : "", error.what()));
      return false;
    } catch (const Error& error) {
      printError(path, error.what());
      return false;
    }
  }

  bool update() {
    reported_.clear();
    player_.forgetProjects(foldersIn(request_.paths));
    if (isSheet_ && !attempt("", [&] { player_.renderer(); })) return false;
    for (Job& job : jobs_) {
      if (!std::exchange(job.isStale, false)) continue;
      job.tile.picture.reset();
      watch(job);
      job.hasFailed = !attempt(job.path, [&] { draw(job); });
    }
    const bool isWritten = !isSheet_ || jobs_.empty() || attempt("", [&] {
      requireMatches();
      writeSheet();
    });
    return isWritten && !isInvalid_ &&
           std::none_of(jobs_.begin(), jobs_.end(), [](const Job& job) { return job.hasFailed; });
  }

  void draw(Job& job) {
    const SceneFile file = sceneFor(job.path, request_.scene);
    int frame = 0;
    bool isMatched = isSheet_;  // A sheet's shaders are asked together, at its end.
    player_.draw(file, [&](const Image& target, ColorSpace colorSpace) {
      if (!std::exchange(isMatched, true)) requireMatches();
      if (!request_.probe.empty()) printProbe(target);
      if (request_.output.empty()) return;
      if (isSheet_) {
        job.tile.picture = toDisplay(target, colorSpace);
        return;
      }
      std::filesystem::path output = nativePath(request_.output);
      if (file.scene["frames"].number(1) > 1) output.replace_extension() += fmt::format("-{:04}.png", frame++);
      write(utf8Path(output), toDisplay(target, colorSpace));
    });
  }

  void printProbe(const Image& target) const {
    const std::vector<double> at = parseNumbers(request_.probe).value();
    const auto texel = [](double share, std::uint32_t size) {
      return std::min(static_cast<std::uint32_t>(share * size), size - 1);
    };
    const Vec4 color = target.at(texel(at[0], target.width), texel(at[1], target.height));
    printOutput(fmt::format("{} {} {} {}\n", color[0], color[1], color[2], color[3]));
  }

  void writeSheet() const {
    std::vector<Tile> tiles(jobs_.size());
    std::transform(jobs_.begin(), jobs_.end(), tiles.begin(), [](const Job& job) { return job.tile; });
    const std::vector<double> size = parseNumbers(request_.scene.size, 'x').value();
    write(request_.output,
          contactSheet(tiles, static_cast<std::uint32_t>(size[0]), static_cast<std::uint32_t>(size[1])));
  }

  static void write(const std::string& path, const Image& picture) {
    const std::string png = encodePng(picture);
    const Uninterrupted whole;
    writeFileAtomically(path, png);
    writeToStandardError("wrote " + printable(path) + '\n');
  }

  Request request_;
  std::shared_ptr<WatchedFiles> watched_ = request_.watch ? std::make_shared<WatchedFiles>() : nullptr;
  std::set<std::string> reported_;
  bool isInvalid_ = false;
  bool hasWrongFlag_ = false;
  bool isSheet_ = false;
  ScenePlayer player_;
  std::vector<Job> jobs_;
};

/// Vulkan starts while shaders compile for it, so its absence shows only when the first picture is drawn.
int render(Request request, const Options& options) {
  std::string problem;
  for (;; request.api = "opengl") {
    try {
      return Command(request, options).run();
    } catch (const frame::NoDriver& error) {
      if (problem.empty()) problem = error.what();
      if (!request.api.empty() || request.validate) break;
    }
  }
  printError("", problem);
  return 1;
}

/// Accepts two numbers from `least` to `most`.
CLI::Validator pairOf(char separator, double least, double most) {
  const auto check = [=](const std::string& text) {
    const std::vector<double> numbers = parseNumbers(text, separator).value_or(std::vector<double>());
    const bool isRight =
        numbers.size() == 2 && std::min(numbers[0], numbers[1]) >= least && std::max(numbers[0], numbers[1]) <= most;
    return isRight ? ""
                   : fmt::format("`{}` is not two numbers from {} to {} with `{}` between them", text, least, most,
                                 separator);
  };
  return {check, ""};
}

CLI::Validator requiring(bool (*isRight)(const std::string&), const char* form) {
  return {[=](const std::string& text) { return isRight(text) ? "" : fmt::format("`{}` is not {}", text, form); }, ""};
}

}  // namespace

std::function<int(const Options&)> addRenderCommand(CLI::App& command) {
  const auto request = std::make_shared<Request>();
  SceneFlags& scene = request->scene;
  const auto add = [&](const char* name, auto& value, const char* form, const char* help) {
    return command.add_option(name, value, help)->type_name(form)->allow_extra_args(false);
  };
  const auto isPng = [](const std::string& path) {
    return lowerCase(path).ends_with(".png") || !nativePath(path).has_extension();
  };
  const auto isAssignment = [](const std::string& text) {
    return text.find('=') != std::string::npos && text.front() != '=' && text.back() != '=';
  };
  const auto isFog = [](const std::string& text) {
    const std::string mode = text.substr(0, text.find(':'));
    return mode == "linear" || mode == "exp" || mode == "exp2" || mode == "off";
  };

  command
      .add_option(
          "FILE", request->paths,
          "A .shader, .shadergraph, .compute, .mat, glTF or scene .json; several, or a folder, give a contact sheet")
      ->required()
      ->type_name("");
  add("-o,--output", request->output, "OUT.png", "The picture to write; NAME.preview.png by default")
      ->check(requiring(isPng, "a .png file"));
  add("--size", scene.size, "WxH", "In pixels; 512x512 by default")->check(pairOf('x', 1, kMaxImageSize));
  add("--mesh", scene.mesh, "MESH", "sphere, quad, cube, plane, torus, or an .obj, .gltf or .glb file");
  add("--probe", request->probe, "U,V", "Print the float `r g b a` there, from the bottom left")
      ->check(pairOf(',', 0, 1));
  add("--set", scene.values, "NAME=VALUE", "A number, `R,G,B,A`, `#RRGGBB`, or `IMAGE[,clamp][,point][,linear]`")
      ->check(requiring(isAssignment, "NAME=VALUE"));
  command.add_flag("--demo-textures", scene.demoTextures, "Fill unset textures with patterns that suit them");
  command.add_flag("--ground", scene.ground, "Add a floor that takes shadows");
  command.add_flag("--skybox", scene.skybox, "Show the environment behind the scene");
  command.add_flag("--deferred", scene.deferred, "Draw Deferred passes into a G-buffer, and light that");
  add("--fog", scene.fog, "MODE", "linear, exp or exp2, then settings: `exp:density=0.5`")
      ->check(requiring(isFog, "linear, exp or exp2"));
  add("--light", scene.lights, "TYPE",
      "directional, point or spot, then settings: `point:position=1,1,-1:color=#ff8000`");
  add("--camera", scene.camera, "X,Y,Z", "Its position, then settings: `0,1,-3:target=0,0,0:fov=45`");
  add("--background", scene.background, "COLOR", "`R,G,B,A` or `#RRGGBB`");
  add("--environment", scene.environment, "IMAGE", "A panorama to reflect");
  add("--blit", scene.blit, "IMAGE", "Run the shader as an image effect on this picture, or on a sample `scene`");
  add("--time", scene.time, "SECONDS", "The value of `_Time.y`")->check(CLI::Number.description(""));
  add("--frames", scene.frames, "N", "Write N pictures, numbered")->check(CLI::PositiveNumber.description(""));
  add("--fps", scene.fps, "N", "Frames a second; 30 by default")->check(CLI::PositiveNumber.description(""));
  command.add_flag("--no-antialias", scene.noAntialias, "Take one sample a pixel");
  add("--api", request->api, "API", "vulkan, opengl or gles; by default Vulkan, and without it OpenGL")
      ->check(CLI::IsMember({"vulkan", "opengl", "gles"}).description(""));
  command.add_flag("--watch", request->watch, "Draw again whenever a file changes");
  command.add_flag("--validate", request->validate, "Fail on any message from Vulkan's validation layers");
  return [request](const Options& options) {
    preferQuickDriverCompiles();
    if (request->validate && targetOf(request->api) != Target::Spirv) {
      printError("", "`--validate` needs `--api vulkan`");
      return 2;
    }
    return render(*request, options);
  };
}

}  // namespace shaderlab::cli
