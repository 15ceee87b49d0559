#include "compiler/graph/reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/read.h"
#include "compiler/support/limits.h"

namespace shaderlab::graph {
namespace {

/// A class of slot or property, without its suffix.
struct Class {
  std::string_view name;
  Type type;
  std::string_view node = {};  ///< What an unconnected slot reads, with the slot's setting and that node's name for it.
  std::string_view slotSetting = "m_Space";
  std::string_view nodeSetting = "m_Space";
};

constexpr Class kClasses[] = {
    {"Vector1", Type::Vector1},
    {"DynamicVector", Type::DynamicVector},
    {"DynamicValue", Type::DynamicValue},
    {"Vector2", Type::Vector2},
    {"Vector3", Type::Vector3},
    {"Vector4", Type::Vector4},
    {"Boolean", Type::Boolean},
    {"Color", Type::Vector4},
    {"ColorRGB", Type::Vector3},
    {"ColorRGBA", Type::Vector4},
    {"DynamicMatrix", Type::DynamicMatrix},
    {"Matrix2", Type::Matrix2},
    {"Matrix3", Type::Matrix3},
    {"Matrix4", Type::Matrix4},
    {"Texture", Type::Texture2D},
    {"Texture2D", Type::Texture2D},
    {"Texture2DArray", Type::Texture2DArray},
    {"Texture3D", Type::Texture3D},
    {"Cubemap", Type::Cubemap},
    {"SamplerState", Type::Sampler},
    {"Gradient", Type::Gradient},
    {"UV", Type::Vector2, "UV", "m_Channel", "m_OutputChannel"},
    {"Position", Type::Vector3, "Position"},
    {"Normal", Type::Vector3, "NormalVector"},
    {"Tangent", Type::Vector3, "TangentVector"},
    {"Bitangent", Type::Vector3, "BitangentVector"},
    {"ViewDirection", Type::Vector3, "ViewDirection"},
    {"VertexColor", Type::Vector4, "VertexColor"},
    {"ScreenPosition", Type::Vector4, "ScreenPosition", "m_ScreenSpaceType", "m_ScreenSpaceType"},
    {"", Type::Unknown},
};

const Class& classNamed(std::string_view name) {
  return *std::find_if(std::begin(kClasses), std::end(kClasses) - 1, [&](const Class& c) { return c.name == name; });
}

constexpr int kMostKeys = 8;

/// As Unity serialises any gradient.
Gradient readGradient(Json saved) {
  if (!saved["key0"]) return {0, {{1, 1, 1, 0}, {1, 1, 1, 1}}, {{1, 0}, {1, 1}}};
  constexpr float kLastPlace = 65535;
  Gradient gradient{saved["m_Mode"].integer()};
  for (int i = 0; i < kMostKeys; ++i) {
    const auto member = [&](std::string_view name) { return saved[fmt::format("{}{}", name, i)]; };
    const Json key = member("key");
    if (i < saved["m_NumColorKeys"].integer())
      gradient.colors.push_back(
          {key["r"].number(), key["g"].number(), key["b"].number(), member("ctime").number() / kLastPlace});
    if (i < saved["m_NumAlphaKeys"].integer())
      gradient.alphas.push_back({key["a"].number(), member("atime").number() / kLastPlace});
  }
  return gradient;
}

Gradient readGradientNode(Json node) {
  Gradient gradient{node["m_SerializableMode"].integer()};
  for (const Json key : node["m_SerializableColorKeys"].elements())
    gradient.colors.push_back({key["x"].number(), key["y"].number(), key["z"].number(), key["w"].number()});
  for (const Json key : node["m_SerializableAlphaKeys"].elements())
    gradient.alphas.push_back({key["x"].number(), key["y"].number()});
  return gradient;
}

/// The GUID in a reference that is JSON in a string.
std::string guidIn(std::string_view reference) {
  constexpr std::string_view kMember = "\"guid\"";
  const std::size_t member = reference.find(kMember);
  if (member == std::string_view::npos) return {};
  reference.remove_prefix(std::min(reference.find('"', member + kMember.size()), reference.size() - 1) + 1);
  return std::string(reference.substr(0, reference.find('"')));
}

std::string readTexture(Json owner) {
  for (const char* name : {"m_Texture", "m_Value", "m_Cubemap", "m_TextureArray"}) {
    const Json saved = owner[name];
    if (!saved["m_Guid"]) continue;
    std::string guid =
        guidIn(saved[saved["m_SerializedCubemap"] ? "m_SerializedCubemap" : "m_SerializedTexture"].text());
    return guid.empty() ? std::string(saved["m_Guid"].text()) : guid;
  }
  return {};
}

std::array<float, 16> readSampler(Json saved) {
  return {saved["m_filter"].number(), saved["m_wrap"].number(),
          saved[saved["m_aniso"] ? "m_aniso" : "m_anisotropic"].number()};
}

std::array<float, 16> readNumbers(Json saved) {
  std::array<float, 16> numbers = {saved.number()};
  if (saved["e00"]) {
    for (std::size_t i = 0; i < numbers.size(); ++i)
      numbers[i] = saved[std::string{'e', static_cast<char>('0' + i / 4), static_cast<char>('0' + i % 4)}].number();
  } else if (saved["x"] || saved["r"]) {
    const std::string_view parts = saved["x"] ? "xyzw" : "rgba";
    for (std::size_t i = 0; i < parts.size(); ++i) numbers[i] = saved[parts.substr(i, 1)].number();
  }
  return numbers;
}

Value readValue(Type type, Json members) {
  Value value{type};
  if (isTexture(type)) {
    value.texture = readTexture(members);
    value.defaultTexture = members["m_DefaultType"].integer();
  } else if (type == Type::Gradient) {
    value.gradient = members["m_SerializableColorKeys"] ? readGradientNode(members) : readGradient(members["m_Value"]);
  } else if (type == Type::Sampler) {
    value.numbers = readSampler(members["m_filter"] ? members : members["m_Value"]);
  } else {
    value.numbers = readNumbers(members["m_Value"]);
  }
  return value;
}

/// The old format escapes the string twice.
std::vector<std::uint32_t> findBodyLines(std::string_view text, std::size_t node, std::string_view body) {
  constexpr std::string_view kMember = "m_FunctionBody";
  std::size_t at = body.empty() ? std::string_view::npos : text.find(kMember, node);
  if (at == std::string_view::npos) return {};
  const bool isEscapedTwice = text.substr(at + kMember.size()).starts_with('\\');
  at = std::min(text.find('"', text.find(':', at)), text.size() - 1) + 1;
  std::vector<std::uint32_t> lines = {static_cast<std::uint32_t>(at)};
  const auto next = [&] {
    if (isEscapedTwice && at < text.size() && text[at] == '\\') ++at;
    return at < text.size() ? text[at++] : '"';
  };
  const auto count = static_cast<std::size_t>(std::ranges::count(body, '\n'));
  while (lines.size() <= count && at < text.size()) {
    if (next() != '\\') continue;
    if (next() == 'n') lines.push_back(static_cast<std::uint32_t>(at));
  }
  return lines;
}

}  // namespace

std::string shortName(std::string_view type, std::string_view suffix) {
  type.remove_prefix(type.rfind('.') + 1);
  if (type.ends_with(suffix)) type.remove_suffix(suffix.size());
  return std::string(type);
}

Input& Reader::addInput(const Object& object) {
  const Json members = object.members;
  inputs_[object.id] = graph.inputs.size();
  Input& input = graph.inputs.emplace_back();
  input.type = shortName(object.type, "ShaderProperty");
  if (input.type == "ShaderKeyword") input.kind = Input::Kind::Keyword;
  if (input.type == "ShaderDropdown") input.kind = Input::Kind::Dropdown;
  input.guid = members["m_Guid"]["m_GuidSerialized"].text();
  input.label = members["m_Name"].text();
  input.reference = members["m_OverrideReferenceName"].text();
  if (input.reference.empty()) input.reference = members["m_DefaultReferenceName"].text();
  input.place = object.place;
  // A boolean property is a float to the shader.
  input.value = readValue(input.type == "Boolean" ? Type::Vector1 : classNamed(input.type).type, members);
  input.range = {members["m_RangeValues"]["x"].number(), members["m_RangeValues"]["y"].number()};
  members.addTo(input.settings);
  for (const Json entry : members["m_Entries"].elements()) {
    input.entries.push_back(
        {entry["id"].integer(), std::string(entry["displayName"].text()), std::string(entry["referenceName"].text())});
  }
  return input;
}

Slot Reader::readSlot(const Object& object, std::size_t index) {
  const Json members = object.members;
  const std::string name = shortName(shortName(object.type, "MaterialSlot"), "Input");
  const Class& kind = classNamed(name);
  Slot slot{members["m_Id"].integer(), std::string(members["m_ShaderOutputName"].text()),
            std::string(members["m_DisplayName"].text()), members["m_SlotType"].integer() != 0,
            members["m_BareResource"].integer() != 0};
  slot.value = slot.isOutput ? Value{kind.type} : readValue(kind.type, members);
  slot.value.isSrgb = name.starts_with("Color") && members["m_ColorMode"].integer() == 0;
  if (!slot.isOutput && !kind.node.empty()) {
    const Node& owner = graph.nodes.back();
    Node node{std::string(kind.node), std::string(kind.node), owner.place, true};
    node.settings[std::string(kind.nodeSetting)] = std::to_string(members[kind.slotSetting].integer());
    node.slots = {{.name = "Out", .isOutput = true, .value = {name == "UV" ? Type::Vector4 : kind.type}}};
    implicit_.emplace_back(Link{graph.nodes.size() - 1, index}, std::move(node));
  }
  return slot;
}

void Reader::readParticulars(Node& node, Json members) {
  if (node.type == "SubGraph") {
    node.asset = guidIn(members["m_SerializedSubGraph"].text());
    const std::vector<Json> guids = members["m_PropertyGuids"].elements(), ids = members["m_PropertyIds"].elements();
    for (std::size_t i = 0; i < std::min(guids.size(), ids.size()); ++i)
      node.slotsByProperty.emplace(guids[i].text(), ids[i].integer());
    const std::vector<Json> names = members["m_Dropdowns"].elements();
    const std::vector<Json> choices = members["m_DropdownSelectedEntries"].elements();
    for (std::size_t i = 0; i < std::min(names.size(), choices.size()); ++i)
      node.dropdowns.emplace(names[i].text(), choices[i].text());
  } else if (node.type == "CustomFunction") {
    node.asset = members["m_FunctionSource"].text();
    // Version 0 is older than the structs round textures and samplers.
    for (Slot& slot : node.slots) {
      const bool isResource = isTexture(slot.value.type) || slot.value.type == Type::Sampler;
      slot.isBare = isResource && (slot.isBare || node.settings.number("version") == 0);
    }
    node.bodyLines = findBodyLines(graph.file->text, node.place.begin, members["m_FunctionBody"].text());
  } else if (node.type == "RedirectNodeData") {
    for (Slot& slot : node.slots) slot.name = slot.isOutput ? "Out" : "In";
  } else if (node.slots.size() == 1 && node.slots[0].isOutput && node.slots[0].value.type > Type::Matrix4) {
    // A texture, gradient or sampler is kept in the node that gives it.
    node.slots[0].value = readValue(node.slots[0].value.type, members);
  } else if (members["m_TextureType"].integer() == 1) {
    constexpr int kBump = 3;
    for (Slot& slot : node.slots) slot.value.defaultTexture = kBump;
  }
}

Node& Reader::addNode(const Object& object, std::span<const Object> slots, std::string_view inputId) {
  if (graph.nodes.size() == limits::kGraphNodes || slots.size() > limits::kGraphSlots) {
    throw Failure{
        DiagnosticKind::Limit,
        {graph.file, object.place},
        fmt::format("a graph can have {} nodes, each with {} slots", limits::kGraphNodes, limits::kGraphSlots)};
  }
  const Json members = object.members;
  nodes_[object.id] = graph.nodes.size();
  Node& node = graph.nodes.emplace_back(Node{shortName(object.type, "Node"), std::string(members["m_Name"].text())});
  if (node.label.empty()) node.label = node.type;
  node.place = object.place;
  members.addTo(node.settings);
  node.settings["version"] =
      std::to_string(members[members["m_SGVersion"] ? "m_SGVersion" : "m_NodeVersion"].integer());
  for (const Object& slot : slots) node.slots.push_back(readSlot(slot, node.slots.size()));
  if (const auto input = inputs_.find(inputId); input != inputs_.end()) node.input = input->second;
  readParticulars(node, members);
  return node;
}

void Reader::addEdge(std::string_view fromNode, int fromSlot, std::string_view toNode, int toSlot) {
  const auto find = [&](std::string_view id, int slotId, bool isOutput) -> std::optional<Link> {
    const auto node = nodes_.find(id);
    if (node == nodes_.end()) return std::nullopt;
    const std::vector<Slot>& slots = graph.nodes[node->second].slots;
    const auto slot = std::ranges::find(slots, slotId, &Slot::id);
    if (slot == slots.end() || slot->isOutput != isOutput) return std::nullopt;
    return Link{node->second, static_cast<std::size_t>(slot - slots.begin())};
  };
  const std::optional<Link> from = find(fromNode, fromSlot, true), to = find(toNode, toSlot, false);
  if (from && to) graph.nodes[to->node].slots[to->slot].source = from;
}

Graph Reader::finish() {
  for (auto& [link, node] : implicit_) {
    if (graph.slot(link).source) continue;
    graph.nodes[link.node].slots[link.slot].source = Link{graph.nodes.size(), 0};
    graph.nodes.push_back(std::move(node));
  }
  return std::move(graph);
}

Graph read(const SourceFile& file) {
  Reader reader(file);
  const Json top = reader.json.objects().front();
  top.addTo(reader.graph.settings);
  if (top["m_SerializableNodes"]) {
    readLegacy(reader);
  } else if (top["m_Nodes"]) {
    readObjects(reader);
  } else {
    throw Failure{DiagnosticKind::Graph, {&file}, "this JSON has no list of nodes, so it is no Shader Graph"};
  }
  return reader.finish();
}

}  // namespace shaderlab::graph
