// The command line. docs/command-line.md describes it.
#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <sstream>

#ifdef SHADERLAB_MIMALLOC
#include <mimalloc.h>
#endif

#include "compiler/targets/targets.h"
#include "runtime/package/disk.h"
#include "shaderlab/error.h"
#include "tools/cli/commands.h"
#include "tools/cli/config_file.h"
#include "tools/cli/interrupt.h"
#include "tools/cli/render/command.h"
#include "tools/lsp/streams.h"
#include "tools/preview/command.h"

#ifdef _WIN32
#include "runtime/win32.h"
#endif

namespace shaderlab::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  shaderlabc build Assets -o out --target spirv,glsl,msl
  shaderlabc check Assets --format sarif > report.sarif
  shaderlabc inspect Water.shader
  shaderlabc render Water.shader -o water.png
  shaderlabc preview Assets

Each command has its own --help.)";

constexpr const char* kBuildExamples = R"(Examples:
  shaderlabc build Water.shader -o out
  shaderlabc build Assets/Hero/Skin.mat -o out
  shaderlabc build Assets -o out --target glsl,msl --with fog --watch
  shaderlabc build Toon.shader -o out --vary toggles --bindings sdl3 --pack --header
  shaderlabc build Assets -o out --shard 2/8 --depfile out/shaders.d)";

constexpr const char* kCheckExamples = R"(Examples:
  shaderlabc check Assets -Werror
  shaderlabc check Assets -Wall -Wno-truncation --exclude Plugins --baseline known.json
  shaderlabc check Water.shader --target essl --essl-version 300
  shaderlabc check Assets --format sarif > report.sarif)";

constexpr const char* kInspectExamples = R"(Examples:
  shaderlabc inspect Water.shader
  shaderlabc inspect Water.shader --json
  shaderlabc inspect Assets
  shaderlabc inspect Toon.shader --show source --pass ForwardBase -k OUTLINE)";

constexpr const char* kRenderExamples = R"(Examples:
  shaderlabc render Toon.shader --demo-textures --ground
  shaderlabc render Toon.shader --mesh Bunny.glb --set _Color=#ff8000 --watch
  shaderlabc render Assets/Shaders -o sheet.png)";

/// Takes the place of CLI11's reader, which knows only a part of TOML.
class ConfigFile : public CLI::ConfigBase {
 public:
  explicit ConfigFile(const CLI::App& app) : app_(app) {}

  std::vector<CLI::ConfigItem> from_config(std::istream& input) const override {
    if (app_.get_subcommands().empty()) return {};
    const std::string command = app_.get_subcommands()[0]->get_name();
    std::vector<std::string> commands;
    for (const CLI::App* known : app_.get_subcommands({})) commands.push_back(known->get_name());
    std::vector<CLI::ConfigItem> items;
    try {
      for (auto& [name, words] : readSettings({std::istreambuf_iterator<char>(input), {}}, command, commands))
        items.push_back({{command}, name, std::move(words)});
    } catch (const Error& error) {
      throw CLI::ValidationError("--config", error.what());
    }
    return items;
  }

 private:
  const CLI::App& app_;
};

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
      ->check(
          [](const std::string& folder) { return disk::isFolder(folder) ? "" : "there is no folder `" + folder + '`'; })
      ->type_name("DIR");
  command
      .add_option_function<ColorSpace>(
          "--color-space", [&](ColorSpace space) { options.colorSpace = space; },
          "Default: the Unity project's, else linear")
      ->transform(oneOf<ColorSpace, 2>({"linear", "gamma"}))
      ->type_name("");
  command.add_option_function<std::uint32_t>(
      "--unity-version", [&](std::uint32_t version) { options.unityVersion = version; },
      "UNITY_VERSION. Default: the Unity project's, else 202230");
  command
      .add_option("--urp-version", options.urpVersion,
                  "The URP that the stand-in follows. Default: the Unity project's")
      ->type_name("10..17.3");
  std::vector<std::string> warnings = {"all"}, switches = {"all"};
  for (const DiagnosticKindInfo& kind : diagnosticKinds()) {
    if (!kind.canBeWarning) continue;
    warnings.emplace_back(kind.name);
    switches.insert(switches.end(), {warnings.back(), "no-" + warnings.back()});
  }
  addList(command, "-W,--warn", options.warnings, "all|WARNING|no-WARNING",
          "Turn warnings on or off: -Wall, -Wno-truncation")
      ->check(CLI::IsMember(switches).description(""));
  addList(command, "--error-on", options.warningsAsErrors, "WARNING",
          "Make a warning an error; also spelt -Werror=WARNING, or -Werror for all")
      ->check(CLI::IsMember(warnings));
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
  addList(command, "--with", variants.features, "", "Build the variants for these too")
      ->delimiter(',')
      ->check(CLI::IsMember({"fog", "instancing", "lightmaps", "skinning"}));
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
  const auto versionsOf = [](Target target) {
    return std::vector(traitsOf(target).versions.begin(), traitsOf(target).versions.end());
  };
  command.option_defaults()->group("Targets");
  addList(command, "-t,--target", given.options.targets, "", "Default: spirv")
      ->delimiter(',')
      ->transform(oneOf<Target>(kTargetNames));
  command.add_option("--glsl-version", code.glslVersion, "Default: the lowest that holds the program")
      ->check(CLI::IsMember(versionsOf(Target::Glsl)));
  command.add_option("--essl-version", code.esslVersion, "Default: the lowest that holds the program")
      ->check(CLI::IsMember(versionsOf(Target::Essl)));
  std::vector<std::string> mslNames;
  for (const std::uint32_t version : traitsOf(Target::Msl).versions)
    mslNames.push_back(std::to_string(version / 10000) + '.' + std::to_string(version / 100 % 100));
  command
      .add_option_function<std::string>(
          "--msl-version",
          [&](const std::string& name) { code.mslVersion = (name[0] - '0') * 10000 + (name[2] - '0') * 100; },
          "Default: the lowest that holds the program")
      ->check(CLI::IsMember(mslNames));
  command.add_option("--max-samplers", code.maxSamplers, "In a GLSL or ESSL stage. Default: 16")
      ->check(CLI::Range(1, 124));
  command.add_option("--max-block-bytes", code.maxBlockBytes, "Of a uniform block. Default: what each API promises")
      ->check(CLI::PositiveNumber);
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
  command.add_flag("--materials", request.materials, "Take the materials in folders too");
  command.add_flag("--watch", request.watch, "Redo what a change to a file affects, until interrupted");
  command.add_flag("-q,--quiet", request.quiet, "Print no summary and no progress");
  addList(command, "--search", request.searched, "PATH", "Let UsePass and Fallback find the shaders here too");
  addList(command, "--exclude", request.excluded, "GLOB", "Leave out the files and folders that match");
  command
      .add_option_function<std::string>(
          "--shard",
          [&](const std::string& text) {
            std::istringstream parts(text);
            int index = 0, count = 0;
            if (!(parts >> index) || parts.get() != '/' || !(parts >> count) || !parts.eof() || index < 1 ||
                index > count)
              throw CLI::ValidationError("--shard", "`" + text + "` is not I/N with I from 1 to N");
            request.shard = index - 1;
            request.shardCount = count;
          },
          "Do only the Ith of N equal parts, counting from 1")
      ->type_name("I/N");
}

void addBaselineOptions(CLI::App& command, Request& request) {
  CLI::Option* baseline =
      command
          .add_option("--baseline", request.baseline, "Report only what this file lacks; where there is none, write it")
          ->type_name("FILE");
  command.add_flag("--update-baseline", request.updateBaseline, "Write the baseline again")->needs(baseline);
}

void addOutputOptions(CLI::App& command, Request& request) {
  command.add_option("-o,--output", request.output, "The folder to write to")
      ->required()
      ->type_name("DIR")
      ->check([](const std::string& folder) { return folder.empty() ? "expected a folder" : ""; });
  command.add_option("--name", request.name, "The path under DIR of a single shader's package, or material")
      ->type_name("NAME");
  command.add_flag("--pack", request.pack, "Write each shader as one .slpk file, not a folder");
  command.add_flag("--header", request.header, "Also write a C header with the package and its uniform blocks");
  CLI::Option* depfile =
      command.add_option("--depfile", request.depfile, "Write the files that were read, as Make rules")
          ->type_name("FILE");
  command.add_option("--depfile-target", request.depfileTarget, "Write one rule, for this target")
      ->type_name("NAME")
      ->needs(depfile);
}

void addPreviewOptions(CLI::App& command, preview::Request& request) {
  command.add_option("PATH", request.path, "A shader, a material, or a folder of them")->required();
  command.add_option("--port", request.port, "On 127.0.0.1. Default: any that is free");
  command.add_flag("--no-open", request.noOpen, "Only print the address");
  command.add_option("--api", request.api, "By default Vulkan, and without it OpenGL")
      ->check(CLI::IsMember({"vulkan", "opengl", "gles"}));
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
    const auto choose = [&](std::optional<bool>& choice, bool value) {
      if (choice == !value) throw CLI::ValidationError("--conventions", "`" + word + "` contradicts an earlier word");
      choice = value;
    };
    if (word.ends_with("-z")) choose(conventions.reversedZ, word == "reversed-z");
    if (word.ends_with("-left")) choose(conventions.topLeftOrigin, word == "top-left");
    conventions.flipY = conventions.flipY || word == "flip-y";
    conventions.counterClockwise = conventions.counterClockwise || word == "counter-clockwise";
    conventions.rightHanded = conventions.rightHanded || word == "right-handed";
  }
  if (options.cacheFolder.empty()) options.cacheFolder = defaultCacheFolder();
  if (given.noCache) options.cacheFolder.clear();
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
  app.allow_windows_style_options(false);  // There too, `/Assets` is a path.
  app.set_version_flag("--version", "shaderlabc " SHADERLAB_VERSION);
  app.set_config("--config", "", "Read options from a TOML file, with a section for each command");
  app.config_formatter(std::make_shared<ConfigFile>(app))->allow_config_extras(CLI::config_extras_mode::error);
  CLI::App& build = *app.add_subcommand("build", "Compile shaders to code and a manifest, and materials to data")
                         ->footer(kBuildExamples);
  CLI::App& check =
      *app.add_subcommand("check", "Report errors, with every keyword and in every function")->footer(kCheckExamples);
  CLI::App& show = *app.add_subcommand("inspect", "Show a shader's properties, passes, state and variants")
                        ->footer(kInspectExamples);
  CLI::App& render = *app.add_subcommand("render", "Draw a shader, material, scene or folder")->footer(kRenderExamples);
  CLI::App& live = *app.add_subcommand("preview", "Show a shader, material or folder in a browser, as it is edited");
  CLI::App& server = *app.add_subcommand("lsp", "Serve an editor, on standard input and output");
  server.add_flag("--stdio")->description("Changes nothing; some editors give it");

  Given given;
  Request request;
  preview::Request previewed;

  std::string inspected;
  View view = View::Summary;
  show.add_option("FILE", inspected, "A shader, graph or material, or a folder to rank by variants")->required();
  show.add_option("--show", view, "From `source` to `passes`, of each pass's default variant")
      ->transform(oneOf<View, 7>({"summary", "json", "source", "ir", "glsl", "passes", "shaderlab"}))
      ->type_name("");
  show.add_flag_callback(
      "--json", [&] { view = View::Json; }, "The same as --show json");

  std::function<int(const Options&)> draw;
  for (CLI::App* command : {&build, &check, &show, &render, &live, &server}) {
    // Declaring options takes a while, so only a command that is named gets the long lists.
    if (std::find(values + 1, values + count, command->get_name()) == values + count) continue;
    if (command == &build || command == &check) addBatchOptions(*command, request);
    if (command == &build) addOutputOptions(build, request);
    if (command == &check) addBaselineOptions(check, request);
    if (command == &render) draw = addRenderCommand(render);
    if (command == &live) addPreviewOptions(live, previewed);
    addSourceOptions(*command, given);
    if (command == &render || command == &live) continue;
    addVariantOptions(*command, given.options);
    addTargetOptions(*command, given);
  }
  Options options;
  try {
    app.parse(argumentsOf(count, values));
    options = finished(std::move(given));
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;  // It may quote a config file.
    const int status = app.exit(error, std::cout, complaint);
    std::cout.flush();
    writeToStandardError(printable(complaint.str()));
    return status == 0 ? 0 : kWrongCall;
  }
  // What the default target promises is nothing to an author who has named none.
  if ((check || server) && (check ? check : server).count("--target") == 0 &&
      std::ranges::count(options.warnings, "all") + std::ranges::count(options.warningsAsErrors, "portability") == 0)
    options.warnings.insert(options.warnings.begin(), "no-portability");
  handleInterrupts();
  if (server) lsp::serveStandardStreams(std::move(options));
  if (live) return preview::run(previewed, options);
  if (render) return draw(options);
  if (show) return inspect(inspected, view, options);
  return compile(request, std::move(options));
}

int start(int count, char** values) {
  prepareStandardStreams();
#ifdef SHADERLAB_MIMALLOC
  // Page faults are a third of a short build otherwise, most of them in glslang's start-up.
  mi_option_enable(mi_option_large_os_pages);
  mi_option_set(mi_option_eager_commit_delay, 0);
#endif
  try {
    return run(count, values);
  } catch (const std::exception& error) {
    printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Internal, error.what(), {"shaderlabc"})});
    return kInputError;
  }
}

}  // namespace
}  // namespace shaderlab::cli

#ifdef _WIN32
int wmain(int count, wchar_t** wide) {
  std::vector<std::string> words(count);
  std::vector<char*> values(count);
  for (int i = 0; i < count; ++i) values[i] = (words[i] = shaderlab::toUtf8(wide[i])).data();
  return shaderlab::cli::start(count, values.data());
}
#else
int main(int count, char** values) { return shaderlab::cli::start(count, values); }
#endif
