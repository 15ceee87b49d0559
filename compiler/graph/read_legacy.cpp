#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "compiler/graph/reader.h"

namespace shaderlab::graph {
namespace {

std::vector<Object> unpack(JsonFile& json, Json list) {
  std::vector<Object> objects;
  for (const Json element : list.elements()) {
    const Json type = element["typeInfo"]["fullName"], members = json.parse(element["JSONnodeData"]);
    const Json id = members["m_Guid"] ? members["m_Guid"]["m_GuidSerialized"] : members["m_GuidSerialized"];
    objects.push_back({type.text(), id.text(), members, json.placeOf(type)});
  }
  return objects;
}

/// Before 2019 a default name was not saved. It had Mono's hash of the Base64 of the GUID's bytes.
std::string defaultReference(const Input& input) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr std::size_t kBytes[] = {6, 4, 2, 0, 11, 9, 16, 14, 19, 21, 24, 26, 28, 30, 32, 34};
  std::uint32_t hash = 0, bits = 0;
  int count = 0;
  const auto add = [&](char c) { hash = hash * 31 + static_cast<std::uint32_t>(c); };
  for (const std::size_t at : kBytes) {
    std::uint8_t byte = 0;
    if (at + 2 <= input.guid.size()) std::from_chars(&input.guid[at], &input.guid[at + 2], byte, 16);
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) add(kDigits[bits >> (count - 6) & 63]);
  }
  for (const char c : {kDigits[bits << 4 & 63], '=', '='}) add(c);
  return fmt::format("{}_{:X}", input.type == "Texture" ? "Texture2D" : input.type, hash);
}

struct Master {
  std::string_view node;
  std::string_view target;
  std::array<std::string_view, 12> blocks;  ///< By the slot's id.
};

constexpr int kNormalSlot = 1, kThresholdSlot = 8, kFirstVertexSlot = 9;
constexpr Master kMasters[] = {
    {"PBRMaster",
     "UniversalLit",
     {"BaseColor", "NormalTS", "Metallic", "Specular", "Emission", "Smoothness", "Occlusion", "Alpha",
      "AlphaClipThreshold", "Position", "Normal", "Tangent"}},
    {"UnlitMaster",
     "UniversalUnlit",
     {"BaseColor", "", "", "", "", "", "", "Alpha", "AlphaClipThreshold", "Position", "Normal", "Tangent"}},
    {"SpriteLitMaster",
     "UniversalSpriteLit",
     {"SpriteColor", "SpriteMask", "NormalTS", "", "", "", "", "", "", "Position", "Normal", "Tangent"}},
    {"SpriteUnlitMaster",
     "UniversalSpriteUnlit",
     {"SpriteColor", "", "", "", "", "", "", "", "", "Position", "Normal", "Tangent"}},
};

/// Gives the graph the target and the blocks that Unity makes of a master node.
void readMaster(Graph& graph, std::size_t index) {
  const Node& node = graph.nodes[index];
  const Master* master = std::ranges::find(kMasters, node.type, &Master::node);
  Target& target = graph.targets.emplace_back(Target{shortName(node.type, "Master"), node.place, node.settings});
  if (master == std::end(kMasters)) return;
  target.type = master->target;
  target.settings["version"] = "0";
  target.settings["m_WorkflowMode"] = std::to_string(node.settings.number("m_Model", 1));
  for (std::size_t i = 0; i < node.slots.size(); ++i) {
    const Slot& slot = node.slots[i];
    if (slot.isOutput || static_cast<std::size_t>(slot.id) >= master->blocks.size()) continue;
    std::string name(master->blocks[static_cast<std::size_t>(slot.id)]);
    if (const int space = node.settings.number("m_NormalDropOffSpace"); slot.id == kNormalSlot && space != 0)
      name = space == 1 ? "NormalOS" : "NormalWS";
    if (slot.id == kThresholdSlot && (slot.source || slot.value.numbers[0] > 0)) target.settings["m_AlphaClip"] = "1";
    graph.blocks.push_back({std::move(name), slot.id >= kFirstVertexSlot, false, {index, i}});
  }
}

}  // namespace

void readLegacy(Reader& reader) {
  JsonFile& json = reader.json;
  const Json top = json.objects().front();
  for (const char* list : {"m_SerializedProperties", "m_SerializedKeywords"}) {
    for (const Object& object : unpack(json, top[list])) {
      Input& input = reader.addInput(object);
      if (input.reference.empty()) input.reference = defaultReference(input);
    }
  }

  std::optional<std::size_t> master;
  for (const Object& object : unpack(json, top["m_SerializableNodes"])) {
    const Json members = object.members;
    const Json input =
        members[members["m_KeywordGuidSerialized"] ? "m_KeywordGuidSerialized" : "m_PropertyGuidSerialized"];
    const Node& node = reader.addNode(object, unpack(json, members["m_SerializableSlots"]), input.text());
    if (node.type.ends_with("Master") && (!master || object.id == top["m_ActiveOutputNodeGuidSerialized"].text()))
      master = reader.graph.nodes.size() - 1;
  }
  for (const Object& edge : unpack(json, top["m_SerializableEdges"])) {
    const Json from = edge.members["m_OutputSlot"], to = edge.members["m_InputSlot"];
    reader.addEdge(from["m_NodeGUIDSerialized"].text(), from["m_SlotId"].integer(), to["m_NodeGUIDSerialized"].text(),
                   to["m_SlotId"].integer());
  }
  if (master) readMaster(reader.graph, *master);
}

}  // namespace shaderlab::graph
