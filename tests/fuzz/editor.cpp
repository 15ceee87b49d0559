#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

#include "compiler/support/hash.h"
#include "tests/fuzz/targets.h"
#include "tools/lsp/server.h"
#include "tools/lsp/streams.h"

namespace shaderlab::fuzz {
namespace {

using Json = nlohmann::json;

void drain(lsp::Server& server) {
  while (server.hasWork()) {
    for (const std::string& message : server.step()) {
      if (message.find(R"("code":-32603)") == std::string::npos &&
          message.find(R"("code":"internal")") == std::string::npos)
        continue;
      std::cerr << message << '\n';
      std::abort();
    }
  }
}

}  // namespace

void editor(std::string_view bytes) {
  const Options options = {.warnings = {"all"}, .cacheFolder = SHADERLAB_SCRATCH, .files = memoryFiles({})};
  std::istringstream input{"Content-Length: " + std::string(bytes)};
  std::ostringstream output;
  if (!bytes.empty() && bytes[0] >= '0' && bytes[0] <= '9') lsp::serve(options, input, output);

  lsp::Server server(options);
  std::mt19937 random(hashText(bytes).low);
  const std::string uri =
      std::array{"file:///a.shader", "file:///a.shader", "file:///a.cginc", "file:///a.compute"}[random() % 4];
  const auto send = [&](const std::string& method, Json parameters) {
    parameters["textDocument"]["uri"] = uri;
    Json message = {{"method", "textDocument/" + method}, {"params", std::move(parameters)}};
    if (!method.starts_with("did")) message["id"] = 1;
    server.receive(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  };
  const std::size_t lines = std::ranges::count(bytes, '\n') + 2;
  const auto somewhere = [&] { return Json{{"line", random() % lines}, {"character", random() % 48}}; };

  server.receive(R"({"id": 0, "method": "initialize"})");
  send("didOpen", {{"textDocument", {{"text", bytes}}}});
  server.receive(bytes);
  for (int round = 0; round < 3; ++round) {
    drain(server);
    const Json start = somewhere(), range = {{"start", start}, {"end", random() % 2 == 0 ? start : somewhere()}};
    send("didChange", {{"contentChanges",
                        {{{"range", range}, {"text", bytes.substr(random() % (bytes.size() + 1), random() % 6)}}}}});
    for (const char* method : {"completion", "signatureHelp", "hover", "definition", "references", "rename"})
      send(method, {{"position", random() % 2 == 0 ? start : somewhere()}, {"newName", "renamed"}});
    for (const char* method : {"codeAction", "documentSymbol", "semanticTokens/full"}) send(method, {{"range", range}});
  }
  drain(server);
}

}  // namespace shaderlab::fuzz
