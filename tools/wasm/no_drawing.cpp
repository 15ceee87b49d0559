// WebAssembly can reach no graphics driver, so `render` and `preview` say where to find one.
#include <CLI/CLI.hpp>

#include "tools/cli/commands.h"
#include "tools/cli/render/command.h"
#include "tools/preview/command.h"

namespace shaderlab {
namespace {

int refuse(const std::string& command) {
  cli::printDiagnostics(
      {diagnose(Severity::Error, DiagnosticKind::Input,
                "`" + command + "` needs a graphics driver; use the native `shaderlabc` for it", {"shaderlabc"})});
  return cli::kWrongCall;
}

}  // namespace

std::function<int(const Options&)> cli::addRenderCommand(CLI::App& command) {
  command.fallthrough(false)->allow_extras();
  return [](const Options&) { return refuse("render"); };
}

int preview::run(const Request& /*request*/, const Options& /*options*/) { return refuse("preview"); }

}  // namespace shaderlab
