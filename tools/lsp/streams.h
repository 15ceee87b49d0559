// The server on byte streams.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "shaderlab/options.h"

namespace shaderlab::lsp {

/// The body of the next message. Nothing at the end of the input, or after a header that gives no usable length.
std::optional<std::string> readMessage(std::istream& input);

/// Without threads: between two steps of work it reads the messages that have come. Returns the exit status.
int serve(Options options, std::istream& input, std::ostream& output);

/// Where there are threads, one reads while the server works. Ends the process.
[[noreturn]] void serveStandardStreams(Options options);

}  // namespace shaderlab::lsp
