#include "shaderlab/values.h"

#include <cstring>
#include <deque>
#include <mutex>
#include <unordered_map>

#include "runtime/bounded_cache.h"

namespace shaderlab {
namespace {

struct NameTable {
  std::mutex mutex;
  std::deque<std::string> texts = {""};
  std::unordered_map<std::string_view, std::uint32_t> ids = {{"", 0}};
};

NameTable& nameTable() {
  static NameTable table;
  return table;
}

}  // namespace

Name::Name(std::string_view text) {
  NameTable& table = nameTable();
  const std::lock_guard lock(table.mutex);
  auto found = table.ids.find(text);
  if (found == table.ids.end()) found = table.ids.emplace(table.texts.emplace_back(text), table.ids.size()).first;
  id_ = found->second;
}

const std::string& Name::text() const {
  NameTable& table = nameTable();
  const std::lock_guard lock(table.mutex);
  return table.texts[id_];
}

std::uint64_t Values::Entry::shape() const {
  const std::uint64_t type = (count != 0 ? width << 2 | isInteger << 1 : 0) | isEnabled;
  if (type == 0 && capacity == 0) return 0;
  return scramble(scramble(type << 32 | name.id()) + (std::uint64_t{offset} << 32 | capacity));
}

Values::Entry& Values::entry(Name name) {
  if (name.id() >= index_.size()) index_.resize(name.id() + 1);
  std::uint32_t& place = index_[name.id()];
  if (place == 0) {
    entries_.push_back({name});
    place = static_cast<std::uint32_t>(entries_.size());
  }
  return entries_[place - 1];
}

void Values::store(Name name, const void* words, std::size_t count, std::uint8_t width, bool isInteger) {
  Entry& slot = entry(name);
  const auto size = static_cast<std::uint32_t>(count * width);
  if (count != slot.count || width != slot.width || isInteger != slot.isInteger) {
    shape_.sum -= slot.shape();
    if (size > slot.capacity) {
      slot.offset = static_cast<std::uint32_t>(words_.size());
      slot.capacity = size;
      words_.resize(words_.size() + size);
    }
    slot.count = static_cast<std::uint32_t>(count);
    slot.width = width;
    slot.isInteger = isInteger;
    shape_.sum += slot.shape();
  }
  if (size != 0) std::memcpy(&words_[slot.offset], words, size * sizeof(std::uint32_t));
}

void Values::setKeyword(Name keyword, bool enabled) {
  Entry& slot = entry(keyword);
  if (slot.isEnabled == enabled) return;
  shape_.sum -= slot.shape();
  slot.isEnabled = enabled;
  shape_.sum += slot.shape();
}

void Values::setTexture(Name name, const Texture& texture) {
  Entry& slot = entry(name);
  if (slot.texture == 0) {
    textures_.emplace_back();
    slot.texture = static_cast<std::uint32_t>(textures_.size());
  }
  textures_[slot.texture - 1] = texture;
}

std::vector<Name> Values::names() const {
  std::vector<Name> names;
  names.reserve(entries_.size());
  for (const Entry& entry : entries_) names.push_back(entry.name);
  return names;
}

void Values::merge(const Values& other) {
  for (const Entry& source : other.entries_) {
    if (source.count != 0)
      store(source.name, &other.words_[source.offset], source.count, source.width, source.isInteger);
    if (source.texture != 0) setTexture(source.name, other.textures_[source.texture - 1]);
    if (source.isEnabled) setKeyword(source.name, true);
  }
}

}  // namespace shaderlab
