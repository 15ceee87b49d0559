#include "runtime/web/module/arguments.h"

#include <utility>

#include "shaderlab/error.h"

namespace shaderlab::web {
namespace {

std::vector<std::uint32_t> arguments;
std::string answer;

}  // namespace

const void* Arguments::take(std::size_t size) {
  const std::size_t words = (size + 3) / 4;
  if (words > rest_.size()) throw Error("an array is too short, or an argument is missing");
  return std::exchange(rest_, rest_.subspan(words)).data();
}

void reply(std::string_view bytes) { answer = bytes; }

double serve(double (*function)(Arguments&)) {
  try {
    Arguments given(arguments);
    return function(given);
  } catch (const std::exception& error) {
    reply(error.what());
    return -1;
  }
}

SHADERLAB_EXPORTED std::uint32_t* reserveArguments(std::size_t words) {
  constexpr std::size_t kMostKept = 1 << 20;
  if (arguments.capacity() > std::max(kMostKept, 2 * words)) arguments = std::vector<std::uint32_t>();
  arguments.resize(words);
  return arguments.data();
}

SHADERLAB_EXPORTED const char* replyStart() { return answer.data(); }
SHADERLAB_EXPORTED std::size_t replySize() { return answer.size(); }

}  // namespace shaderlab::web
