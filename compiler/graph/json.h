// The JSON of a graph's file. Only the readers include this.
#pragma once

#include <rapidjson/document.h>

#include <deque>
#include <span>

#include "compiler/graph/model.h"

namespace shaderlab::graph {

/// A value that may be missing or of the wrong type, and then reads as zero or as empty.
class Json {
 public:
  Json() = default;
  explicit Json(const rapidjson::Value* value) : value_(value) {}

  explicit operator bool() const { return value_ != nullptr; }
  Json operator[](std::string_view name) const;
  std::vector<Json> elements() const;
  std::string_view text() const;
  float number() const;
  int integer() const;
  /// Adds the scalars of this object and of those in it.
  void addTo(Settings& settings, const std::string& prefix = "") const;

 private:
  const rapidjson::Value* value_ = nullptr;
};

/// Owns what its `Json`s point to. Its methods throw a `Failure` where the text is not JSON.
class JsonFile {
 public:
  /// The file is one or more objects, one after another.
  explicit JsonFile(const SourceFile& file);

  std::span<const Json> objects() const { return objects_; }
  /// The object that a string holds.
  Json parse(Json string);
  /// Of a string in one of `objects()`.
  TextRange placeOf(Json string) const;

 private:
  Json parseAt(char*& text, std::optional<TextRange> blamed);

  const SourceFile& file_;
  std::deque<std::string> buffers_;  ///< Parsed in place, so that a string's address gives its place.
  rapidjson::MemoryPoolAllocator<> allocator_;
  rapidjson::Document document_{&allocator_};
  std::deque<rapidjson::Value> roots_;
  std::vector<Json> objects_;
};

}  // namespace shaderlab::graph
