#include "compiler/shaderlab/versions.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "compiler/shaderlab/shader_ir.h"
#include "runtime/ascii.h"

namespace shaderlab::sl {
namespace {

/// Major, minor, patch, and the number of a preview, which comes before the release.
using Version = std::array<unsigned, 4>;
constexpr unsigned kRelease = std::numeric_limits<unsigned>::max();

std::optional<Version> parseVersion(std::string_view text) {
  text = trimmed(text);
  Version version = {0, 0, 0, kRelease};
  for (std::size_t i = 0; i < 3; ++i) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), version[i]);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(end - text.data());
    if (!text.starts_with('.')) break;
    text.remove_prefix(1);
  }
  if (text.starts_with('-')) {
    version[3] = 0;
    text.remove_prefix(text.rfind('.') + 1);
    std::from_chars(text.data(), text.data() + text.size(), version[3]);
  }
  return version;
}

/// Nothing where the range is malformed.
std::optional<bool> inRange(const Version& version, std::string_view range) {
  if (!range.starts_with('[') && !range.starts_with('(')) {
    const std::optional<Version> least = parseVersion(range);
    return least ? std::optional(version >= *least) : std::nullopt;
  }
  if (!range.ends_with(']') && !range.ends_with(')')) return std::nullopt;
  const std::string_view inside = range.substr(1, range.size() - 2);
  const std::size_t comma = inside.find(',');
  const std::string_view lowText = trimmed(inside.substr(0, comma)), highText = trimmed(inside.substr(comma + 1));
  const std::optional<Version> low = parseVersion(lowText), high = parseVersion(highText);
  if ((!low && !lowText.empty()) || (!high && !highText.empty()) || (!low && !high)) return std::nullopt;
  return (!low || version > *low || (version == *low && range.front() == '[')) &&
         (!high || version < *high || (version == *high && range.back() == ']'));
}

std::optional<bool> inSet(const Version& version, std::string_view versions) {
  bool found = trimmed(versions).empty();
  while (!trimmed(versions).empty()) {
    const std::string_view range = versions.substr(0, versions.find(';'));
    const std::optional<bool> inside = inRange(version, trimmed(range));
    if (!inside) return std::nullopt;
    found = found || *inside;
    versions.remove_prefix(std::min(range.size() + 1, versions.size()));
  }
  return found;
}

}  // namespace

bool isVersionSet(std::string_view versions) { return inSet({}, versions).has_value(); }

bool satisfies(std::string_view version, std::string_view versions) {
  return inSet(parseVersion(version).value_or(Version{}), versions).value_or(false);
}

}  // namespace shaderlab::sl
