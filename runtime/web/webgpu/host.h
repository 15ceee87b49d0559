// The browser's WebGPU objects, which src/host.ts holds by number. Descriptors go there as JSON, in WebGPU's own words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace shaderlab::webgpu {

/// The page's `GPUDevice` and its queue.
inline constexpr std::uint32_t kDevice = 1, kQueue = 2;

class Object {
 public:
  Object() = default;
  explicit Object(std::uint32_t id) : id_(id) {}
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Object();

  std::uint32_t id() const { return id_; }
  explicit operator bool() const { return id_ != 0; }
  /// What stands for it in JSON.
  std::string json() const;

 private:
  std::uint32_t id_ = 0;
};

/// What stands in JSON for some of the module's memory, as bytes or as a string.
std::string bytesJson(std::span<const std::byte> bytes);
std::string textJson(std::string_view text);

/// Calls a method. `arguments` are JSON values with commas between them.
Object call(std::uint32_t object, const char* method, const std::string& arguments = "");
bool hasFeature(const char* name);

/// One draw or dispatch, which is too frequent for JSON. An object of 0 is set already.
struct Command {
  struct Group {
    std::uint32_t group = 0;
    std::uint32_t offsetCount = 0;
    const std::uint32_t* offsets = nullptr;
  };
  std::uint32_t pass = 0;
  std::uint32_t pipeline = 0;
  std::uint32_t vertices = 0;
  std::uint32_t indices = 0;
  std::int32_t stencilReference = -1;
  std::uint32_t isDispatch = 0;
  std::uint32_t counts[3] = {};  ///< The groups; or the indices, the instances and the first index.
  Group groups[2];
};
void issue(const Command& command);

}  // namespace shaderlab::webgpu
