#include "tools/preview/http.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "shaderlab/error.h"

namespace shaderlab::preview {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

/// Lives while it reads or writes. Beast's own limits hold: 8 KB of headers, and 1 MB of body.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const HttpServer::Handler& handler) : socket_(std::move(socket)), handler_(handler) {}

  void read() {
    request_ = {};
    http::async_read(socket_, buffer_, request_, [self = shared_from_this()](error_code error, std::size_t) {
      if (!error) self->answer();
    });
  }

 private:
  void answer() {
    HttpRequest asked = {std::string(request_.method_string()), std::string(request_.target()),
                         std::string(request_[http::field::host]), std::nullopt, std::move(request_.body())};
    if (request_.count(http::field::origin) > 0) asked.origin = std::string(request_[http::field::origin]);
    HttpResponse given = handler_(asked);

    response_ = {static_cast<http::status>(given.status), request_.version(), std::move(given.body)};
    response_.set(http::field::content_type, given.type);
    for (const auto& [name, value] : given.headers) response_.set(name, value);
    response_.keep_alive(request_.keep_alive() && given.status != 403);
    response_.prepare_payload();
    http::async_write(socket_, response_, [self = shared_from_this()](error_code error, std::size_t) {
      if (!error && self->response_.keep_alive()) self->read();
    });
  }

  tcp::socket socket_;
  const HttpServer::Handler& handler_;
  boost::beast::flat_buffer buffer_;
  http::request<http::string_body> request_;
  http::response<http::string_body> response_;
};

}  // namespace

struct HttpServer::State {
  void accept(const Handler& handler) {
    acceptor.async_accept([&](error_code error, tcp::socket socket) {
      if (!error) socket.set_option(tcp::no_delay(true), error);
      if (!error) std::make_shared<Connection>(std::move(socket), handler)->read();
      accept(handler);
    });
  }

  asio::io_context context;
  tcp::acceptor acceptor{context};
};

HttpServer::HttpServer(std::uint16_t port) : state_(std::make_unique<State>()) {
#ifdef _WIN32
  constexpr bool kReusesAddress = false;  // There it would let two programs listen on one port.
#else
  constexpr bool kReusesAddress = true;
#endif
  try {
    state_->acceptor = tcp::acceptor(state_->context, {asio::ip::address_v4::loopback(), port}, kReusesAddress);
  } catch (const boost::system::system_error& error) {
    throw Error("cannot listen on port " + std::to_string(port) + " (" + error.code().message() +
                "); choose another with `--port`");
  }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return state_->acceptor.local_endpoint().port(); }

void HttpServer::run(const Handler& handler) {
  state_->accept(handler);
  state_->context.run();
}

}  // namespace shaderlab::preview
