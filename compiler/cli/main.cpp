// The command line. docs/command-line.md describes it.
#include <CLI/CLI.hpp>
#include <cstdlib>

#include "compiler/cli/commands.h"
#include "compiler/cli/heap.h"
#include "compiler/cli/render/command.h"

namespace shaderlab::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  shaderlabc build Assets -o out --target spirv,glsl,msl
  shaderlabc check Assets --format sarif > report.sarif
  shaderlabc inspect Water.shader
  shaderlabc render Water.shader -o water.png)";

/// Options as the command line gives them.
struct Given {
  Options options;
  std::vector<std::string> packages;
  std::vector<std::string> conventions;
  bool noCache = false;
};

template <class Enum, std::size_t N>
CLI::Validator oneOf(const std::array<std::string_view, N>& names, std::size_t first = 0) {
  std::string all;
  for (const std::string_view name : names) all.append(all.empty() ? "" : "|").append(name);
  return {[names, first, all](std::string& word) -> std::string {
            const std::optional<Enum> value = fromName<Enum>(names, word);
            if (!value) return "`" + word + "` is not one of " + all;
            word = std::to_string(static_cast<std::size_t>(*value) + first);
            return {};
          },
          all};
}

/// May be repeated, and takes one word each time, so that it does not swallow the paths after it.
template <class Value>
CLI::Option* addList(CLI::App& command, const char* name, std::vector<Value>& values, const char* form,
                     const char* help) {
  return command.add_option(name, values, help)->type_name(form)->allow_extra_args(false);
}

void addSourceOptions(CLI::App& command, Given& given) {
  Options& options = given.options;
  command.option_defaults()->group("Sources");
  addList(command, "-I", options.includeFolders, "DIR", "Look for includes here too");
  addList(command, "-D", options.defines, "NAME[=VALUE]", "Define a macro");
  addList(command, "-k,--keyword", options.variants.pinned, "KEYWORD", "Enable a keyword in every variant")
      ->delimiter(',');
  addList(command, "--package", given.packages, "NAME=DIR", "Where a package is")->check([](const std::string& text) {
    return text.find('=') == std::string::npos ? "expected NAME=DIR" : "";
  });
  command.add_option("--stdlib", options.stdlibFolder, "Take headers from here in place of the built-in ones")
      ->check(CLI::ExistingDirectory);
  command
      .add_option_function<ColorSpace>(
          "--color-space", [&](ColorSpace space) { options.colorSpace = space; },
          "Default: the Unity project's, else linear")
      ->transform(oneOf<ColorSpace, 2>({"linear", "gamma"}))
      ->type_name("");
  command.add_option_function<std::uint32_t>(
      "--unity-version", [&](std::uint32_t version) { options.unityVersion = version; },
      "UNITY_VERSION. Default: the Unity project's, else 202230");
  addList(command, "--error-on", options.warningsAsErrors, "WARNING",
          "Make a warning an error; also spelt -Werror=WARNING, or -Werror for all")
      ->check(CLI::IsMember({"all", "unavailable", "unsupported", "fallback", "latent", "requirements", "material",
                             "shaderlab", "surface"}));
  command.add_option("-j,--jobs", options.threads, "Threads. Default: one a core")->check(CLI::Range(1, 1024));
  command.add_flag("--no-cache", given.noCache, "Neither read nor write the disk cache");
  command.add_option("--cache-dir", options.cacheFolder, "Where the disk cache is")->envname("SHADERLABC_CACHE");
  command.add_option("--cache-limit", options.cacheLimit, "The most that it may hold. Default: 4GB")
      ->transform(CLI::AsSizeValue(false).description(""))
      ->type_name("SIZE");
}

void addVariantOptions(CLI::App& command, Options& options) {
  VariantOptions& variants = options.variants;
  command.option_defaults()->group("Variants");
  command.add_option("--variants", variants.mode, "Which to build. Default: used")
      ->transform(oneOf<VariantMode, 3>({"first", "used", "all"}, 1))
      ->type_name("");
  addList(command, "--with", variants.features, "", "Build Unity's keywords for these too")
      ->delimiter(',')
      ->check(CLI::IsMember({"fog", "instancing", "lightmaps"}));
  addList(command, "--vary", variants.varied, "KEYWORD",
          "Build a keyword both off and on; `toggles` for all that properties drive")
      ->delimiter(',');
  addList(command, "--strip", variants.stripped, "KEYWORD", "Build no variant with this keyword")->delimiter(',');
  addList(command, "--pass", variants.passes, "NAME", "Only passes with this name or LightMode")->delimiter(',');
  addList(command, "--material", variants.materials, "FILE", "Count this .mat file's keywords as used");
  command.add_option("--max-variants", variants.limit, "Refuse a pass that has more. Default: 4096");
}

void addTargetOptions(CLI::App& command, Given& given) {
  CodeOptions& code = given.options.code;
  command.option_defaults()->group("Targets");
  addList(command, "-t,--target", given.options.targets, "", "Default: spirv")
      ->delimiter(',')
      ->transform(oneOf<Target>(kTargetNames));
  command.add_option("--glsl-version", code.glslVersion, "Default: the lowest that holds the program")
      ->check(CLI::IsMember({330, 400, 410, 420, 430, 440, 450, 460}));
  command.add_option("--essl-version", code.esslVersion, "Default: the lowest that holds the program")
      ->check(CLI::IsMember({300, 310, 320}));
  command.add_option("--msl-version", code.mslVersion, "Default: the lowest that holds the program")
      ->transform(
          CLI::CheckedTransformer(std::map<std::string, int>{
                                      {"2.1", 20100}, {"2.2", 20200}, {"2.3", 20300}, {"2.4", 20400}, {"3.0", 30000}})
              .description("2.1|2.2|2.3|2.4|3.0"))
      ->type_name("");
  command.add_flag("--ios", code.mslForIos, "MSL for iOS, not macOS");
  command.add_flag("--plain-uniforms", code.plainUniforms, "GLSL and ESSL without uniform blocks");
  command.add_flag("--half", code.reducedPrecision, "Let `half` and `fixed` have reduced precision");
  command.add_flag("-O,--optimize", code.optimizeSpirv, "Optimise the SPIR-V");
  command.add_flag("--strip-names", code.stripSpirv, "Leave names out of the SPIR-V");
  command.add_option("--bindings", code.bindings, "Sets and bindings of the SPIR-V. Default: one-set")
      ->transform(oneOf<BindingModel, 3>({"one-set", "set-per-stage", "sdl3"}))
      ->type_name("");
  addList(command, "--conventions", given.conventions, "", "Where the engine differs from Unity")
      ->delimiter(',')
      ->check(CLI::IsMember(
          {"forward-z", "reversed-z", "top-left", "bottom-left", "flip-y", "counter-clockwise", "right-handed"}));
}

void addBatchOptions(CLI::App& command, Request& request) {
  command.add_option("PATH", request.paths, "Files, or folders to search")->required();
  command.add_option("--format", request.format, "Of diagnostics. json and sarif go to standard output")
      ->transform(oneOf<Format, 4>({"text", "msvc", "json", "sarif"}))
      ->type_name("");
  command.add_flag("--watch", request.watch, "Redo what a change to a file affects, until interrupted");
  command.add_flag("-q,--quiet", request.quiet, "Print no summary");
}

std::string defaultCacheFolder() {
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"LOCALAPPDATA", ""}, {"HOME", "/.cache"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0')
      return std::string(folder) + below + "/shaderlabc";
  }
  return {};
}

Options finished(Given given) {
  Options& options = given.options;
  for (const std::string& package : given.packages)
    options.packages[package.substr(0, package.find('='))] = package.substr(package.find('=') + 1);
  ConventionOptions& conventions = options.code.conventions;
  for (const std::string& word : given.conventions) {
    if (word.ends_with("-z")) conventions.reversedZ = word == "reversed-z";
    if (word.ends_with("-left")) conventions.topLeftOrigin = word == "top-left";
    conventions.flipY = conventions.flipY || word == "flip-y";
    conventions.counterClockwise = conventions.counterClockwise || word == "counter-clockwise";
    conventions.rightHanded = conventions.rightHanded || word == "right-handed";
  }
  if (options.cacheFolder.empty()) options.cacheFolder = defaultCacheFolder();
  if (given.noCache) options.cacheFolder.clear();
  options.onThreadStart = prepareHeap;
  return std::move(options);
}

/// In the order that CLI11 takes them, last first. It has no long options with one dash.
std::vector<std::string> argumentsOf(int count, char** values) {
  std::vector<std::string> arguments(std::make_reverse_iterator(values + count),
                                     std::make_reverse_iterator(values + 1));
  for (std::string& argument : arguments) {
    if (argument == "-Werror") argument += "=all";
    if (argument.starts_with("-Werror=")) argument.replace(0, argument.find('='), "--error-on");
  }
  return arguments;
}

int run(int count, char** values) {
  CLI::App app("Compiles Unity's ShaderLab without Unity.", "shaderlabc");
  app.require_subcommand(1)->footer(kExamples)->fallthrough();
  app.set_version_flag("--version", "shaderlabc " SHADERLAB_VERSION);
  app.set_config("--config", "", "Read options from a TOML file, with a section for each command");
  app.allow_config_extras(CLI::config_extras_mode::error);
  CLI::App& build = *app.add_subcommand("build", "Compile shaders to code and a manifest");
  CLI::App& check = *app.add_subcommand("check", "Report errors, with every keyword and in every function");
  CLI::App& show = *app.add_subcommand("inspect", "Show a shader's properties, passes, state and variants");
  CLI::App& render = *app.add_subcommand("render", "Draw a shader, material, scene or folder");

  Given given;
  Request request;
  addBatchOptions(build, request);
  addBatchOptions(check, request);
  build.add_option("-o,--output", request.output, "The folder to write to")
      ->required()
      ->type_name("DIR")
      ->check([](const std::string& folder) { return folder.empty() ? "expected a folder" : ""; });
  build.add_flag("--pack", request.pack, "Write each shader as one .slpk file, not a folder");

  std::string inspected;
  View view = View::Summary;
  show.add_option("FILE", inspected, "A .shader or .compute file")->required();
  show.add_option("--show", view, "The last three are of each pass's default variant")
      ->transform(oneOf<View, 5>({"summary", "json", "source", "ir", "glsl"}))
      ->type_name("");
  show.add_flag_callback(
      "--json", [&] { view = View::Json; }, "The same as --show json");

  const std::function<int(const Options&)> draw = addRenderCommand(render);
  for (CLI::App* command : {&build, &check, &show, &render}) {
    // Declaring options takes a while, so only a command that is named gets the long lists.
    if (std::find(values + 1, values + count, command->get_name()) == values + count) continue;
    addSourceOptions(*command, given);
    if (command == &render) continue;
    addVariantOptions(*command, given.options);
    addTargetOptions(*command, given);
  }
  try {
    app.parse(argumentsOf(count, values));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongCall;
  }
  const Options options = finished(std::move(given));
  return render ? draw(options) : show ? inspect(inspected, view, options) : compile(request, options);
}

}  // namespace
}  // namespace shaderlab::cli

int main(int count, char** values) {
  shaderlab::cli::prepareHeap();
  try {
    return shaderlab::cli::run(count, values);
  } catch (const std::exception& error) {
    shaderlab::cli::printDiagnostics({{shaderlab::Severity::Error, "internal", error.what(), {"shaderlabc"}}});
    return shaderlab::cli::kInputError;
  }
}
