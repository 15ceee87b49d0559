#include "tools/preview/site.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>

#include "compiler/project/paths.h"
#include "tools/cli/print.h"
#include "tools/preview/inspector.h"

namespace shaderlab::preview {
namespace {

using Json = nlohmann::json;

constexpr std::pair<std::string_view, std::string_view> kPageFiles[] = {
#include "page.inc"
};

HttpResponse refusal(unsigned status, std::string text) {
  return {status, "text/plain; charset=utf-8", std::move(text)};
}

HttpResponse asJson(const Json& json) {
  return {200, "application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

/// Bare RGBA, from the top row down: on loopback that is quicker than any encoding.
HttpResponse asPixels(const Image& picture) {
  HttpResponse response = {200, "application/octet-stream", {}, {{"X-Width", std::to_string(picture.width)}}};
  const std::size_t row = picture.width * picture.texelSize();
  response.body.reserve(picture.bytes.size());
  for (std::size_t y = picture.height; y-- > 0;)
    response.body.append(reinterpret_cast<const char*>(&picture.bytes[y * row]), row);
  return response;
}

std::string asText(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += cli::formatText(diagnostic, cli::Format::Text, false);
  return text;
}

/// Takes as long whichever character differs.
bool startsWithSecret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= static_cast<unsigned char>(text[i] ^ secret[i]);
  return difference == 0;
}

}  // namespace

Site::Site(Viewer& viewer, std::uint16_t port) : viewer_(viewer), port_(port) {
  std::random_device random;
  root_ = fmt::format("/{:08x}{:08x}{:08x}{:08x}/", random(), random(), random(), random());
}

std::string Site::address() const { return fmt::format("http://127.0.0.1:{}{}", port_, root_); }

/// Another site's page sends its own Origin or, where its name was made to lead here, its own Host.
bool Site::isFromOwnPage(const HttpRequest& request) const {
  const std::string port = port_ == 80 ? "" : fmt::format(":{}", port_);
  return (request.host == "127.0.0.1" + port || request.host == "localhost" + port) &&
         (!request.origin || request.origin == "http://" + request.host) && startsWithSecret(request.target, root_);
}

HttpResponse Site::answer(const HttpRequest& request) {
  HttpResponse response =
      isFromOwnPage(request) ? route(request) : refusal(403, "Open the address that `shaderlabc preview` printed.\n");
  response.headers.insert(
      response.headers.end(),
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  return response;
}

HttpResponse Site::route(const HttpRequest& request) {
  std::string_view name = std::string_view(request.target).substr(root_.size());
  name = name.substr(0, name.find('?'));
  if (request.method == "POST") {
    try {
      return call(name, assets::Node::parse(request.body));
    } catch (const Failure& failure) {
      return refusal(422, asText(failure.diagnostics));
    } catch (const std::exception& error) {
      return refusal(400, cli::printable(error.what()));
    }
  }
  for (const auto& [file, text] : kPageFiles) {
    if (request.method != "GET" || file != (name.empty() ? "index.html" : name)) continue;
    const char* kind = hasExtension(file, ".js") ? "javascript" : hasExtension(file, ".css") ? "css" : "html";
    return {200, fmt::format("text/{}; charset=utf-8", kind), std::string(text)};
  }
  return refusal(404, "There is no such page.\n");
}

HttpResponse Site::call(std::string_view name, const assets::Node& arguments) {
  if (name == "items") {
    viewer_.update();
    Json items = Json::array();
    for (const Item& item : viewer_.items()) {
      if (item.isThere)
        items.push_back({{"id", &item - viewer_.items().data()}, {"name", item.name}, {"version", item.version}});
    }
    return asJson({{"items", std::move(items)}, {"isFolder", viewer_.isFolder()}});
  }
  if (name != "frame" && name != "inspect" && name != "code") return refusal(404, "There is no such call.\n");
  const View view = readView(arguments, viewer_.items().size());
  if (name == "frame") return asPixels(viewer_.draw(view));
  if (name == "code") return asJson(generatedCode(viewer_, view, arguments["target"].string()));
  Json inspection = inspect(viewer_, view);
  inspection["warnings"] = asText(viewer_.outline(view.item).warnings);
  return asJson(inspection);
}

}  // namespace shaderlab::preview
