// How the page calls the module. It writes a call's arguments as a run of words, which src/module.ts makes, and gets
// back a number. A list or a text is its length and then its contents, filled up to a whole word.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "shaderlab/texture.h"

namespace shaderlab::web {

class Arguments {
 public:
  explicit Arguments(std::span<const std::uint32_t> words) : rest_(words) {}

  /// A number or an array of them.
  template <class Value>
  Value next() {
    Value value;
    std::memcpy(static_cast<void*>(&value), take(sizeof value), sizeof value);
    return value;
  }
  std::uint32_t word() { return next<std::uint32_t>(); }
  float number() { return next<float>(); }
  bool flag() { return word() != 0; }
  template <class Enum>
  Enum choice() {
    return static_cast<Enum>(word());
  }

  std::string_view bytes() {
    const std::uint32_t size = word();
    return {static_cast<const char*>(take(size)), size};
  }
  /// Its length counts words.
  template <class Element>
  void list(std::vector<Element>& elements) {
    const std::size_t size = word() * sizeof(std::uint32_t);
    const void* start = take(size);
    elements.resize(size / sizeof(Element));
    if (!elements.empty()) std::memcpy(elements.data(), start, elements.size() * sizeof(Element));
  }
  template <class Value>
  std::optional<Value> optional() {
    return flag() ? std::optional(next<Value>()) : std::nullopt;
  }

  Texture texture() { return {word(), word(), word(), choice<BuiltinTexture>()}; }
  /// Nothing for a handle of 0.
  std::optional<Texture> optionalTexture() {
    const Texture given = texture();
    return given.handle != 0 ? std::optional(given) : std::nullopt;
  }
  Sampling sampling() {
    return {choice<Filter>(), {choice<Wrap>(), choice<Wrap>(), choice<Wrap>()}, static_cast<std::uint8_t>(word())};
  }

 private:
  const void* take(std::size_t size);

  std::span<const std::uint32_t> rest_;
};

/// Leaves bytes for the page to read after the call.
void reply(std::string_view bytes);

/// Runs it on the page's arguments. After an exception it gives -1, and the message is the reply.
double serve(double (*function)(Arguments&));

}  // namespace shaderlab::web

#ifdef __EMSCRIPTEN__
#define SHADERLAB_EXPORTED extern "C" __attribute__((used, visibility("default")))
#else
#define SHADERLAB_EXPORTED extern "C"
#endif

/// Defines a function that the page calls by this name. Its body reads `given`.
#define SHADERLAB_CALL(name)                                     \
  static double name##Body(Arguments& given);                    \
  SHADERLAB_EXPORTED double name() { return serve(name##Body); } \
  static double name##Body([[maybe_unused]] Arguments& given)
