#include "tools/cli/terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include "runtime/win32.h"
#else
#include <unistd.h>
#endif

namespace shaderlab::cli {
namespace {

bool writeTo(std::FILE* stream, std::string_view text) {
#ifdef _WIN32
  // A console would read bytes in its code page, which belongs to the shell.
  const HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  if (DWORD ignored = 0; GetConsoleMode(console, &ignored)) {
    const std::wstring wide = toUtf16(text);
    return WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &ignored, nullptr);
  }
#endif
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

}  // namespace

void prepareStandardStreams() {
#ifdef _WIN32
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool standardErrorIsTerminal() {
#ifdef _WIN32
  const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

bool writeToStandardOutput(std::string_view text) { return writeTo(stdout, text); }
void writeToStandardError(std::string_view text) { writeTo(stderr, text); }

}  // namespace shaderlab::cli
