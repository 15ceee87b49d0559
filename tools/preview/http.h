// An HTTP server on the loopback address. Only http.cpp sees the library, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace shaderlab::preview {

struct HttpRequest {
  std::string method;
  std::string target;
  std::string host;
  std::optional<std::string> origin;
  std::string body;
};

struct HttpResponse {
  unsigned status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

class HttpServer {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  /// Port 0 stands for any that is free. Throws an `Error` where it cannot listen.
  explicit HttpServer(std::uint16_t port);
  ~HttpServer();

  std::uint16_t port() const;
  /// Answers on the calling thread, one request at a time, for ever.
  void run(const Handler& handler);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::preview
