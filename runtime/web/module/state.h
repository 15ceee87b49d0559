// All that one instance of the module holds: a device, a frame, and what the page knows by number.
#pragma once

#include <unordered_map>

#include "runtime/web/module/arguments.h"
#include "shaderlab/frame/device.h"
#include "shaderlab/frame/planner.h"

namespace shaderlab::web {

template <class Value>
class Table {
 public:
  void set(std::uint32_t id, Value value) { values_.insert_or_assign(id, std::move(value)); }
  void erase(std::uint32_t id) { values_.erase(id); }
  Value* find(std::uint32_t id) {
    const auto found = values_.find(id);
    return found != values_.end() ? &found->second : nullptr;
  }
  Value& operator[](std::uint32_t id) {
    if (Value* found = find(id)) return *found;
    throw Error("a shader, material, mesh or set of values was used after `dispose`");
  }

 private:
  std::unordered_map<std::uint32_t, Value> values_;
};

struct StoredMesh {
  MeshRange range;
  std::size_t vertexCount = 0;
  Texture morphs;
};

struct State {
  std::unique_ptr<frame::Device> device;
  frame::FramePlanner planner;
  bool isRightHanded = false;
  Scene scene;
  std::span<const frame::Step> pendingSteps;

  Table<std::shared_ptr<const LoadedShader>> shaders;
  Table<std::shared_ptr<Material>> materials;
  Table<Values> values;
  Table<StoredMesh> meshes;
  std::uint32_t lastId = 0;

  /// One run of numbers serves all the tables.
  template <class Value>
  double add(Table<Value>& table, Value value) {
    table.set(++lastId, std::move(value));
    return lastId;
  }
};

/// Throws before `openDevice` and after `closeDevice`.
State& state();

Camera readCamera(Arguments& given);
/// Fills `State::scene` in place, so that a frame like the last allocates nothing.
void readScene(Arguments& given);

}  // namespace shaderlab::web
