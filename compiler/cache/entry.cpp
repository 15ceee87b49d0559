#include "compiler/cache/entry.h"

#include <algorithm>
#include <boost/pfr/core.hpp>
#include <cstring>
#include <utility>

#include "compiler/project/queries.h"

namespace shaderlab {
namespace {

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class Visit>
void forEachStateValue(Visit visit) {
  for (std::size_t i = 0; i < kStateFieldCount; ++i) {
    const auto field = static_cast<StateField>(i);
    for (std::size_t target = 0; target < (isPerTarget(field) ? kMaxRenderTargets : 1); ++target) visit(field, target);
  }
}

class Writer {
 public:
  template <class T>
  void put(const T& value) {
    if constexpr (Plain<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (requires { value.second; }) {
      putAll(value.first, value.second);
    } else if constexpr (requires { value.size(); }) {
      put(static_cast<std::uint32_t>(value.size()));
      for (const auto& element : value) put(element);
    } else {
      boost::pfr::for_each_field(value, [&](const auto& field) { put(field); });
    }
  }

  void put(const std::string& text) {
    put(static_cast<std::uint32_t>(text.size()));
    bytes += text;
  }

  void put(const RenderState& state) {
    forEachStateValue([&](StateField field, std::size_t target) {
      const auto& [number, property] = state.get(field, target);
      putAll(number, property);
    });
  }

  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }

  /// What is shared is written once, and numbered.
  template <class T>
  void put(const std::shared_ptr<const T>& shared) {
    const auto [entry, isNew] = numbers_.try_emplace(shared.get(), numbers_.size());
    put(entry->second);
    if (isNew) put(*shared);
  }

  template <class... Values>
  void putAll(const Values&... values) {
    (put(values), ...);
  }

  std::string bytes;

 private:
  std::unordered_map<const void*, std::uint32_t> numbers_ = {{nullptr, 0}};
};

struct Damaged {};

/// The checksum has been verified, so these are a `Writer`'s bytes.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  void get(T& value) {
    if constexpr (Plain<T>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else if constexpr (requires { typename T::mapped_type; }) {
      for (auto count = next<std::uint32_t>(); count > 0; --count) get(value[next<typename T::key_type>()]);
    } else if constexpr (requires { value.size(); }) {
      [[maybe_unused]] const auto count = next<std::uint32_t>();
      if constexpr (requires { value.resize(0); }) value.resize(std::min<std::size_t>(count, rest_.size()));
      for (auto& element : value) get(element);
    } else {
      boost::pfr::for_each_field(value, [&](auto& field) { get(field); });
    }
  }

  void get(std::string& text) { text = take(next<std::uint32_t>()); }

  void get(RenderState& state) {
    forEachStateValue([&](StateField field, std::size_t target) {
      StateValue value;
      auto& [number, property] = value;
      get(number);
      get(property);
      state.set(field, value, target);
    });
  }

  template <class T>
  void get(std::optional<T>& value) {
    if (next<bool>()) get(value.emplace());
  }

  template <class T>
  void get(std::shared_ptr<const T>& shared) {
    const auto number = next<std::uint32_t>();
    if (number > shared_.size()) throw Damaged{};
    if (number == shared_.size()) {
      const auto made = std::make_shared<T>();
      shared_.push_back(made);
      get(*made);
    }
    shared = std::static_pointer_cast<const T>(shared_[number]);
  }

  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw Damaged{};
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  std::string_view rest_;
  std::vector<std::shared_ptr<const void>> shared_ = {nullptr};
};

}  // namespace

Hash hashOptions(const Options& options) {
  [[maybe_unused]] const auto& [targets, variants, code, includeFolders, defines, packages, stdlibFolder,
                                allowedFolders, colorSpace, unityVersion, urpVersion, warnings, warningsAsErrors,
                                threads, onThreadStart, cacheFolder, cacheLimit, files] = options;
  Writer writer;
  writer.putAll(targets, variants, code, includeFolders, defines, packages, stdlibFolder, allowedFolders, colorSpace,
                unityVersion, urpVersion, warnings, warningsAsErrors);
  return hashText(writer.bytes);
}

std::string encodeEntry(const CacheEntry& entry) {
  const auto& [shader, diagnostics, dependencies, queries] = entry.result;
  Writer writer;
  writer.putAll(*queries, shader, diagnostics, dependencies, entry.modules);
  writer.put(hashText(writer.bytes));
  return std::move(writer.bytes);
}

std::optional<CacheEntry> decodeEntry(std::string_view bytes) {
  if (bytes.size() < sizeof(Hash)) return std::nullopt;
  const std::string_view content = bytes.substr(0, bytes.size() - sizeof(Hash));
  try {
    if (Reader(bytes.substr(content.size())).next<Hash>() != hashText(content)) return std::nullopt;
    Reader reader(content);
    Result result{.queries = std::make_shared<QueryLog>(reader.next<QueryLog>())};
    reader.get(result.shader);
    reader.get(result.diagnostics);
    reader.get(result.dependencies);
    return CacheEntry{std::move(result), reader.next<backend::KeyedModules>()};
  } catch (const Damaged&) {
    return std::nullopt;
  }
}

}  // namespace shaderlab
