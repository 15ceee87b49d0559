#include "runtime/web/webgpu/host.h"

#include <fmt/core.h>

// NOLINTBEGIN(readability-identifier-naming): module/library.js has these.
extern "C" {
std::uint32_t host_call(std::uint32_t object, const char* method, const char* arguments);
void host_drop(std::uint32_t object);
bool host_has_feature(const char* name);
void host_issue(const void* command);
}
// NOLINTEND(readability-identifier-naming)

namespace shaderlab::webgpu {
namespace {

std::string memoryJson(std::string_view kind, const void* start, std::size_t size) {
  return fmt::format(R"({{"{}":[{},{}]}})", kind, reinterpret_cast<std::uintptr_t>(start), size);
}

}  // namespace

Object::~Object() {
  if (id_ != 0) host_drop(id_);
}

std::string Object::json() const { return fmt::format(R"({{"$object":{}}})", id_); }

std::string bytesJson(std::span<const std::byte> bytes) { return memoryJson("$bytes", bytes.data(), bytes.size()); }
std::string textJson(std::string_view text) { return memoryJson("$text", text.data(), text.size()); }

Object call(std::uint32_t object, const char* method, const std::string& arguments) {
  return Object(host_call(object, method, arguments.c_str()));
}

bool hasFeature(const char* name) { return host_has_feature(name); }

void issue(const Command& command) { host_issue(&command); }

}  // namespace shaderlab::webgpu
