#include "tools/lsp/server.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "shaderlab/error.h"
#include "tools/lsp/requests.h"

namespace shaderlab::lsp {
namespace {

// The protocol's error codes.
constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kUnknownMethod = -32601;
constexpr int kInvalidParameters = -32602;
constexpr int kInternalError = -32603;
constexpr int kNotInitialized = -32002;
constexpr int kCancelled = -32800;
constexpr int kContentModified = -32801;
constexpr int kRefused = -32803;

/// Copying and writing JSON recurse.
constexpr int kDeepest = 64;

Json parseMessage(std::string_view text) {
  const auto limit = [](int depth, Json::parse_event_t, Json&) {
    if (depth > kDeepest) throw Error("too deep");
    return true;
  };
  try {
    return Json::parse(text, limit);
  } catch (const std::exception&) {
    return Json::value_t::discarded;
  }
}

/// The member at a path; null where there is none.
const Json& memberOf(const Json& json, std::initializer_list<const char*> path) {
  static const Json kNull;
  const Json* member = &json;
  for (const char* key : path) member = member->contains(key) ? &(*member)[key] : &kNull;
  return *member;
}

const Json& documentOf(const Json& message) { return memberOf(message, {"params", "textDocument", "uri"}); }

}  // namespace

class Server::State {
 public:
  explicit State(Options options) : options_(std::move(options)), uris_(options_) {}

  void receive(std::string_view text) {
    Json message = parseMessage(text);
    if (message.is_discarded()) return fail(nullptr, kParseError, "this message is not JSON");
    const Json& method = memberOf(message, {"method"});
    if (!method.is_string()) {
      if (!message.contains("result") && !message.contains("error"))
        fail(memberOf(message, {"id"}), kInvalidRequest, "this message has no method");
    } else if (method == "$/cancelRequest") {
      dropRequests(kCancelled, [&](const Json& request) {
        return request["id"] == memberOf(message, {"params", "id"});
      });
    } else {
      // The editor asks again for the colours of text that has changed.
      if (method == "textDocument/didChange") {
        dropRequests(kContentModified, [&](const Json& request) {
          return request["method"].get_ref<const std::string&>().starts_with("textDocument/semanticTokens") &&
                 documentOf(request) == documentOf(message);
        });
      }
      queue_.push_back(std::move(message));
    }
  }

  bool hasWork() const {
    return !exitStatus && (!outbox_.empty() || !queue_.empty() || (session_ && !isShutDown_ && session_->hasWork()));
  }

  std::vector<std::string> step() {
    if (!queue_.empty()) {
      const Json message = std::move(queue_.front());
      queue_.pop_front();
      handle(message);
    } else if (const std::optional<editor::Report> report =
                   session_ && !isShutDown_ ? session_->step() : std::nullopt) {
      publish(*report);
    }
    return std::exchange(outbox_, {});
  }

  std::optional<int> exitStatus;

 private:
  void send(Json message) {
    message["jsonrpc"] = "2.0";
    outbox_.push_back(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  void reply(const Json& id, Json result) {
    Json message = {{"id", id}};
    message["result"] = std::move(result);
    send(std::move(message));
  }
  void fail(const Json& id, int code, std::string_view text) {
    send({{"id", id}, {"error", {{"code", code}, {"message", text}}}});
  }
  void notify(const char* method, Json parameters) { send({{"method", method}, {"params", std::move(parameters)}}); }

  template <class Predicate>
  void dropRequests(int code, Predicate isStale) {
    std::erase_if(queue_, [&](const Json& message) {
      const bool isDropped = message.contains("id") && isStale(message);
      if (isDropped) fail(message["id"], code, "this request is stale");
      return isDropped;
    });
  }

  void handle(const Json& message) {
    const std::string method = message["method"];
    const Json &id = memberOf(message, {"id"}), &parameters = memberOf(message, {"params"});
    const auto refuse = [&](int code, const std::string& text) {
      if (!id.is_null()) return fail(id, code, text);
      notify("window/logMessage", {{"type", 1}, {"message", method + ": " + text}});
    };
    try {
      if (!id.is_null()) return handleRequest(id, method, parameters);
      if (method == "exit") exitStatus = isShutDown_ ? 0 : 1;
      if (session_ && !isShutDown_) handleNotification(method, parameters);
    } catch (const Json::exception& error) {
      refuse(kInvalidParameters, error.what());
    } catch (const Error& error) {
      refuse(kRefused, error.what());
    } catch (const std::exception& error) {
      refuse(kInternalError, error.what());
    }
  }

  void handleRequest(const Json& id, const std::string& method, const Json& parameters) {
    if (method == "initialize" && !session_) return reply(id, initialize(parameters));
    if (!session_) return fail(id, kNotInitialized, "the server has not been initialized");
    if (isShutDown_ || method == "initialize") return fail(id, kInvalidRequest, "it is too late for this request");
    isShutDown_ = method == "shutdown";
    std::optional<Json> result =
        isShutDown_ ? std::optional<Json>(std::in_place) : requests_->answer(method, parameters);
    if (!result) return fail(id, kUnknownMethod, "unknown method, or missing parameters");
    reply(id, std::move(*result));
  }

  Json initialize(const Json& parameters) {
    std::vector<std::string> roots;
    for (const Json& folder : memberOf(parameters, {"workspaceFolders"}))
      roots.push_back(uris_.pathOf(folder.at("uri")));
    if (const Json& root = memberOf(parameters, {"rootUri"}); root.is_string()) roots.push_back(uris_.pathOf(root));
    const Json& workspace = memberOf(parameters, {"capabilities", "workspace"});
    watchesFiles_ = memberOf(workspace, {"didChangeWatchedFiles", "dynamicRegistration"}) == true;
    refreshesColours_ = memberOf(workspace, {"semanticTokens", "refreshSupport"}) == true;
    session_ = std::make_unique<editor::Session>(options_, std::move(roots));
    requests_ = std::make_unique<Requests>(*session_, uris_);
    configure(memberOf(parameters, {"initializationOptions"}));
    return {{"capabilities", capabilities()}, {"serverInfo", {{"name", "shaderlabc"}, {"version", SHADERLAB_VERSION}}}};
  }

  void configure(const Json& settings) {
    Keywords keywords = options_.variants.pinned;
    for (const Json& keyword : memberOf(settings, {"keywords"})) {
      if (keyword.is_string()) keywords.push_back(keyword);
    }
    session_->chooseKeywords(std::move(keywords));
  }

  void handleNotification(const std::string& method, const Json& parameters) {
    if (method.starts_with("textDocument/did")) return handleDocument(method, parameters);
    if (method == "initialized" && watchesFiles_) {
      send(Json::parse(R"({"id": "watch", "method": "client/registerCapability", "params": {"registrations": [{
        "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": {"watchers": [
          {"globPattern": "**/*.{shader,compute,cginc,hlsl,hlslinc}"}, {"globPattern": "**/Packages/*.json"},
          {"globPattern": "**/ProjectSettings/Project*"}]}}]}})"));
    } else if (method == "workspace/didChangeWatchedFiles") {
      const auto isOpen = [&](const Json& change) { return versions_.contains(uris_.pathOf(change.at("uri"))); };
      if (!std::ranges::all_of(parameters.at("changes"), isOpen)) session_->reload();
    } else if (const Json& settings = memberOf(parameters, {"settings", "shaderlab"});
               method == "workspace/didChangeConfiguration" && settings.is_object()) {
      configure(settings);
      if (refreshesColours_) send({{"id", "colours"}, {"method", "workspace/semanticTokens/refresh"}});
    }
  }

  void handleDocument(const std::string& method, const Json& parameters) {
    const Json& document = parameters.at("textDocument");
    const std::string path = uris_.pathOf(document.at("uri"));
    if (method == "textDocument/didOpen") {
      session_->open(path, document.at("text"));
      uris_.spellings[path] = document["uri"];
      versions_[path] = memberOf(document, {"version"});
    } else if (!versions_.contains(path)) {
      return;
    } else if (method == "textDocument/didChange") {
      versions_[path] = memberOf(document, {"version"});
      for (const Json& change : parameters.at("contentChanges")) {
        const Json& range = memberOf(change, {"range"});
        session_->change(path, range.is_null() ? std::nullopt : std::optional(range.get<editor::Range>()),
                         change.at("text").get_ref<const std::string&>());
      }
    } else if (method == "textDocument/didSave" && !watchesFiles_) {
      session_->reload();
    } else if (method == "textDocument/didClose") {
      session_->close(path);
      notify("textDocument/publishDiagnostics", {{"uri", document["uri"]}, {"diagnostics", Json::array()}});
      versions_.erase(path);
      uris_.spellings.erase(path);
    }
  }

  void publish(const editor::Report& report) {
    Json parameters = {{"uri", uris_.uriOf(report.path)}};
    if (const Json& version = versions_[report.path]; version.is_number()) parameters["version"] = version;
    if (report.inactiveRegions) {
      parameters["regions"] = *report.inactiveRegions;
      notify("shaderlab/inactiveRegions", std::move(parameters));
    } else if (report.problems && !uris_.isEmbedded(report.path)) {
      Json& all = parameters["diagnostics"] = Json::array();
      for (const editor::Problem& problem : *report.problems) all.push_back(encode(problem, uris_));
      notify("textDocument/publishDiagnostics", std::move(parameters));
    }
  }

  Options options_;
  Uris uris_;
  std::unique_ptr<editor::Session> session_;  ///< These two are null until `initialize`.
  std::unique_ptr<Requests> requests_;
  std::map<std::string, Json> versions_;  ///< Of the open documents, by path.
  std::deque<Json> queue_;
  std::vector<std::string> outbox_;
  bool watchesFiles_ = false;
  bool refreshesColours_ = false;
  bool isShutDown_ = false;
};

Server::Server(Options options) : state_(std::make_unique<State>(std::move(options))) {}
Server::~Server() = default;

void Server::receive(std::string_view message) { state_->receive(message); }
bool Server::hasWork() const { return state_->hasWork(); }
std::vector<std::string> Server::step() { return state_->step(); }
std::optional<int> Server::exitStatus() const { return state_->exitStatus; }

}  // namespace shaderlab::lsp
