#include <fmt/core.h>

#include "compiler/graph/reader.h"

namespace shaderlab::graph {
namespace {

class ObjectReader {
 public:
  explicit ObjectReader(Reader& reader) : reader_(reader) {
    for (const Json object : reader.json.objects()) objects_.emplace(object["m_ObjectId"].text(), object);
  }

  void read() {
    const Json top = reader_.json.objects().front();
    for (const char* list : {"m_Properties", "m_Keywords", "m_Dropdowns"}) {
      for (const Object& object : resolveAll(top[list])) readInput(object);
    }
    for (const Object& object : resolveAll(top["m_Nodes"])) readNode(object);
    for (const Json edge : top["m_Edges"].elements()) {
      const Json from = edge["m_OutputSlot"], to = edge["m_InputSlot"];
      reader_.addEdge(from["m_Node"]["m_Id"].text(), from["m_SlotId"].integer(), to["m_Node"]["m_Id"].text(),
                      to["m_SlotId"].integer());
    }
    for (const Object& object : resolveAll(top["m_ActiveTargets"])) readTarget(object);
  }

 private:
  /// An object that is not in the file has no members. Each has one owner, so a second reference finds nothing.
  Object resolve(Json reference) {
    const auto found = objects_.find(reference["m_Id"].text());
    if (found == objects_.end() || found->first.empty()) return {};
    const Json members = found->second, type = members["m_Type"], name = members["m_Name"];
    const Object object{type.text(), found->first, members, reader_.json.placeOf(name.text().empty() ? type : name)};
    objects_.erase(found);
    return object;
  }

  std::vector<Object> resolveAll(Json references) {
    std::vector<Object> found;
    for (const Json reference : references.elements()) {
      if (const Object object = resolve(reference); object.members) found.push_back(object);
    }
    return found;
  }

  void readInput(const Object& object) {
    Input& input = reader_.addInput(object);
    if (input.reference.empty()) input.reference = fmt::format("{}_{}", input.type, object.id);
  }

  void readNode(const Object& object) {
    const Json members = object.members;
    Json input;
    for (const char* name : {"m_Property", "m_Keyword", "m_Dropdown"}) input = input ? input : members[name];
    const Node& node = reader_.addNode(object, resolveAll(members["m_Slots"]), input["m_Id"].text());
    if (node.type != "Block" || node.slots.empty() || node.slots[0].isOutput) return;
    // `SurfaceDescription.BaseColor`, or for a custom interpolator `VertexDescription.Name#3`.
    const std::string_view descriptor = members["m_SerializedDescriptor"].text();
    const std::size_t width = descriptor.find('#');
    reader_.graph.blocks.push_back({shortName(descriptor.substr(0, width), ""),
                                    descriptor.starts_with("Vertex"),
                                    width != std::string_view::npos,
                                    {reader_.graph.nodes.size() - 1, 0}});
  }

  void readTarget(const Object& object) {
    const Object sub = resolve(object.members["m_ActiveSubTarget"]);
    Target& target = reader_.graph.targets.emplace_back();
    target.type = sub.members ? shortName(sub.type, "SubTarget") : shortName(object.type, "Target");
    target.place = sub.members ? sub.place : object.place;
    object.members.addTo(target.settings);
    for (const Object& data : resolveAll(object.members["m_Datas"])) data.members.addTo(target.settings);
    sub.members.addTo(target.settings);
    target.settings["version"] = std::to_string(sub.members["m_SGVersion"].integer());
  }

  Reader& reader_;
  std::unordered_map<std::string_view, Json> objects_;
};

}  // namespace

void readObjects(Reader& reader) { ObjectReader(reader).read(); }

}  // namespace shaderlab::graph
