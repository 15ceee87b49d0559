#include "tools/lsp/streams.h"

#include <array>
#include <charconv>
#include <condition_variable>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include "compiler/support/limits.h"
#include "compiler/support/thread.h"
#include "runtime/ascii.h"
#include "tools/lsp/server.h"

namespace shaderlab::lsp {
namespace {

constexpr std::size_t kLongestMessage = 4 * limits::kFileBytes;
constexpr int kInputEnded = 1;

void stepAndSend(Server& server, std::ostream& output) {
  for (const std::string& message : server.step())
    output << "Content-Length: " << std::to_string(message.size()) << "\r\n\r\n" << message << std::flush;
}

/// Ends the process, for the reader cannot be stopped.
[[noreturn]] void serveWithReader(Options options) {
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<std::string> arrived;
  bool hasEnded = false;
  const std::thread reader([&] {
    for (bool isOpen = true; isOpen; changed.notify_one()) {
      std::optional<std::string> message = readMessage(std::cin);
      const std::lock_guard lock(mutex);
      if (message) arrived.push_back(std::move(*message));
      isOpen = message.has_value();
      hasEnded = !isOpen;
    }
  });
  Server server(std::move(options));
  while (!server.exitStatus() && std::cout) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return !arrived.empty() || hasEnded || server.hasWork(); });
    const std::vector<std::string> messages = std::exchange(arrived, {});
    lock.unlock();
    for (const std::string& message : messages) server.receive(message);
    if (!server.hasWork() && messages.empty()) break;
    stepAndSend(server, std::cout);
  }
  std::_Exit(server.exitStatus().value_or(kInputEnded));
}

}  // namespace

std::optional<std::string> readMessage(std::istream& input) {
  constexpr std::string_view kLength = "content-length:";
  std::optional<std::size_t> length;
  for (std::array<char, 1024> buffer = {}; input.getline(buffer.data(), buffer.size());) {
    const std::string line = lowerCase(trimmed(buffer.data()));
    if (line.starts_with(kLength)) {
      const std::string_view digits = trimmed(std::string_view(line).substr(kLength.size()));
      if (std::from_chars(digits.data(), digits.data() + digits.size(), length.emplace()).ec != std::errc()) break;
    }
    if (!line.empty()) continue;
    if (!length || *length > kLongestMessage) break;
    std::string body(*length, '\0');
    return input.read(body.data(), static_cast<std::streamsize>(*length)) ? std::optional(std::move(body))
                                                                          : std::nullopt;
  }
  if (!input.eof()) std::cerr << "shaderlabc: error: a message's header has no usable `Content-Length`\n";
  return std::nullopt;
}

int serve(Options options, std::istream& input, std::ostream& output) {
  Server server(std::move(options));
  while (!server.exitStatus()) {
    if (server.hasWork() && input.rdbuf()->in_avail() <= 0) {
      stepAndSend(server, output);
    } else if (const std::optional<std::string> message = readMessage(input)) {
      server.receive(*message);
    } else {
      break;
    }
  }
  return server.exitStatus().value_or(kInputEnded);
}

void serveStandardStreams(Options options) {
  std::cin.tie(nullptr);
  if (Thread::kCanStart) serveWithReader(std::move(options));
  std::_Exit(serve(std::move(options), std::cin, std::cout));
}

}  // namespace shaderlab::lsp
