#include "tools/preview/command.h"

#include <cstdlib>

#include "runtime/package/disk.h"
#include "shaderlab/frame/renderer.h"
#include "tools/cli/commands.h"
#include "tools/cli/inputs.h"
#include "tools/cli/render/devices.h"
#include "tools/preview/site.h"

namespace shaderlab::preview {
namespace {

std::unique_ptr<Viewer> startViewer(const Request& request, const Options& options) {
  try {
    return std::make_unique<Viewer>(request.path, cli::targetOf(request.api), options);
  } catch (const frame::NoDriver&) {
    if (!request.api.empty()) throw;
    return std::make_unique<Viewer>(request.path, Target::Glsl, options);
  }
}

/// The address is our own, and has no character that a shell reads.
void openBrowser(const std::string& address) {
#if defined(_WIN32)
  const std::string command = "start " + address;
#elif defined(__APPLE__)
  const std::string command = "open " + address + " &";
#else
  const std::string command = "xdg-open " + address + " </dev/null >/dev/null 2>&1 &";
#endif
  [[maybe_unused]] const int ignored = std::system(command.c_str());
}

}  // namespace

int run(const Request& request, const Options& options) {
  try {
    if (!cli::isBuiltin(request.path) && !disk::exists(request.path)) throw Error("there is no such file or folder");
    cli::preferQuickDriverCompiles();
    HttpServer server(request.port);
    const std::unique_ptr<Viewer> viewer = startViewer(request, options);
    Site site(*viewer, server.port());
    if (!cli::printOutput(site.address() + '\n')) return cli::kInputError;
    if (!request.noOpen) openBrowser(site.address());
    server.run([&](const HttpRequest& asked) { return site.answer(asked); });
  } catch (const Error& error) {
    cli::printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Render, error.what(), {request.path})});
  }
  return cli::kInputError;
}

}  // namespace shaderlab::preview
