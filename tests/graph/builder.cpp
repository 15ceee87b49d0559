#include "tests/graph/builder.h"

#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

namespace shaderlab::test {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string>;

std::vector<Words> statementsOf(const std::string& description) {
  std::vector<Words> statements = {{""}};
  bool isQuoted = false;
  for (const char c : description) {
    if (c == '\'') {
      isQuoted = !isQuoted;
    } else if (!isQuoted && (c == ';' || c == '\n')) {
      statements.push_back({""});
    } else if (!isQuoted && c == ' ') {
      statements.back().emplace_back();
    } else {
      statements.back().back() += c;
    }
  }
  for (Words& words : statements) std::erase(words, "");
  std::erase(statements, Words());
  return statements;
}

Json valueOf(const std::string& numbers, const std::string& type) {
  const Json list = Json::parse('[' + numbers + ']');
  if (type == "Vector1" || type == "Boolean") return list[0];
  const Words names = type == "Color"          ? Words{"r", "g", "b", "a"}
                      : type == "DynamicValue" ? Words{"e00", "e01", "e02", "e03"}
                                               : Words{"x", "y", "z", "w"};
  Json value;
  for (std::size_t i = 0; i < list.size(); ++i) value[names.at(i)] = list[i];
  return value;
}

class Builder {
 public:
  void add(Words words) {
    const std::string first = words[0];
    words.erase(words.begin());
    if (first == "input") return addInput(words);
    if (first == "target") return addTarget(words);
    const std::size_t node = addNode(first == "block" ? "Block" : first, words);
    if (first != "block") return numbered_.push_back(node);
    const std::string name = nodes_[node]["slots"][0]["m_ShaderOutputName"];
    const bool isVertex = name == "Position" || name == "Normal" || name == "Tangent";
    nodes_[node]["m_SerializedDescriptor"] = name.starts_with("My") ? "VertexDescription." + name + "#3"
                                             : isVertex             ? "VertexDescription." + name
                                                                    : "SurfaceDescription." + name;
  }

  std::string objects() {
    Json top = {{"m_Type", "UnityEditor.ShaderGraph.GraphData"}, {"m_Path", "Tests"}, {"m_Nodes", Json::array()}};
    std::string text;
    const auto emit = [&](Json& object) {
      if (!object.contains("m_ObjectId")) object["m_ObjectId"] = std::to_string(++ids_);
      text += "\n\n" + object.dump(4);
      return Json{{"m_Id", object["m_ObjectId"]}};
    };
    for (Json& input : inputs_) {
      const std::string type = input["m_Type"];
      top[type.ends_with("Keyword")    ? "m_Keywords"
          : type.ends_with("Dropdown") ? "m_Dropdowns"
                                       : "m_Properties"]
          .push_back(emit(input));
    }
    for (Json& node : nodes_) {
      for (Json& slot : Json(node["slots"])) node["m_Slots"].push_back(emit(slot));
      node.erase("slots");
      top["m_Nodes"].push_back(emit(node));
    }
    for (Json& sub : targets_) {
      Json target = {{"m_Type", "UniversalTarget"}, {"m_ActiveSubTarget", emit(sub)}};
      top["m_ActiveTargets"].push_back(emit(target));
    }
    for (const auto& [from, to] : edges_) {
      const auto end = [&](End at) { return Json{{"m_Node", {{"m_Id", idOf(at.node)}}}, {"m_SlotId", at.slot}}; };
      top["m_Edges"].push_back({{"m_OutputSlot", end(from)}, {"m_InputSlot", end(to)}});
    }
    return top.dump(4) + text + '\n';
  }

  std::string legacy() {
    const auto pack = [](const Json& object) {
      return Json{{"typeInfo", {{"fullName", object.value("m_Type", "Edge")}}}, {"JSONnodeData", object.dump(4)}};
    };
    Json top;
    for (const Json& input : inputs_) top["m_SerializedProperties"].push_back(pack(input));
    for (Json& node : nodes_) {
      for (const Json& slot : Json(node["slots"])) node["m_SerializableSlots"].push_back(pack(slot));
      node.erase("slots");
      node.emplace("m_GuidSerialized", Json(node["m_ObjectId"]));
      if (node.contains("m_Property")) node["m_PropertyGuidSerialized"] = Json(node["m_Property"]["m_Id"]);
      top["m_SerializableNodes"].push_back(pack(node));
    }
    for (const auto& [from, to] : edges_) {
      const auto end = [&](End at) { return Json{{"m_NodeGUIDSerialized", idOf(at.node)}, {"m_SlotId", at.slot}}; };
      top["m_SerializableEdges"].push_back(pack({{"m_OutputSlot", end(from)}, {"m_InputSlot", end(to)}}));
    }
    return top.dump(4);
  }

 private:
  struct End {
    std::size_t node;
    int slot;
  };

  static std::string idOf(std::size_t node) { return "node" + std::to_string(node); }

  static void set(Json& object, const std::string& word) {
    const std::size_t equals = word.find('=');
    object[word.substr(1, equals - 1)] = Json::parse(word.substr(equals + 1));
  }

  void addInput(const Words& words) {
    const std::string &type = words[0], &name = words[1];
    Json input = {{"m_Type", type == "Keyword" || type == "Dropdown" ? "Shader" + type : type + "ShaderProperty"},
                  {"m_ObjectId", name},
                  {"m_Guid", {{"m_GuidSerialized", name}}},
                  {"m_Name", name},
                  {"m_OverrideReferenceName", name}};
    for (const std::string& word : words) {
      if (word[0] == '=') input["m_Value"] = valueOf(word.substr(1), type);
      if (word[0] == '.') set(input, word);
    }
    inputs_.push_back(input);
  }

  void addTarget(const Words& words) {
    Json& target = targets_.emplace_back(Json{{"m_Type", words[0] + "SubTarget"}, {"m_SGVersion", 2}});
    for (std::size_t i = 1; i < words.size(); ++i) set(target, words[i]);
  }

  End outputAt(const std::string& reference) {
    const std::size_t dot = std::min(reference.find('.'), reference.size());
    const std::size_t node = dot == 1 ? numbered_.back() : numbered_.at(std::stoul(reference.substr(1)) - 1);
    for (const Json& slot : nodes_[node]["slots"]) {
      if (slot["m_SlotType"] == 1 &&
          (dot == reference.size() || slot["m_ShaderOutputName"] == reference.substr(dot + 1)))
        return {node, slot["m_Id"]};
    }
    throw std::invalid_argument("no output " + reference);
  }

  End vectorOf(const std::string& numbers) {
    Words slots;
    std::istringstream list(numbers);
    for (std::string number; std::getline(list, number, ',');) slots.push_back("XYZW"[slots.size()] + (":1=" + number));
    const std::string width = std::to_string(slots.size());
    slots.push_back(">Out#9:" + width);
    return {addNode("Vector" + width, slots), 9};
  }

  std::size_t addNode(const std::string& type, const Words& words) {
    const std::size_t index = nodes_.size();
    nodes_.emplace_back();
    Json node = {{"m_Type", "UnityEditor.ShaderGraph." + type + "Node"}, {"m_ObjectId", idOf(index)}, {"m_Name", type}};
    Json slots = Json::array();
    static const std::regex kSlot(R"((>?)([^#:=~]+)(?:#(\d+))?(?::(\w+))?(?:([=~])(.*))?)");
    for (const std::string& word : words) {
      std::smatch parts;
      if (word[0] == '.') {
        set(slots.empty() ? node : slots.back(), word);
      } else if (&word == words.data() && (type == "Property" || type == "Keyword" || type == "Dropdown")) {
        node["m_" + type] = {{"m_Id", word}};
      } else if (std::regex_match(word, parts, kSlot)) {
        const std::string given = parts[4], value = parts[6];
        const std::string kind = given.empty() ? "DynamicVector" : given.size() == 1 ? "Vector" + given : given;
        const int id = parts[3].matched ? std::stoi(parts[3]) : static_cast<int>(slots.size());
        slots.push_back({{"m_Type", kind + "MaterialSlot"},
                         {"m_Id", id},
                         {"m_DisplayName", parts[2].str()},
                         {"m_ShaderOutputName", parts[2].str()},
                         {"m_SlotType", parts[1].length()}});
        if (value.starts_with('@')) {
          edges_.push_back({outputAt(value), {index, id}});
        } else if (parts[5] == "=" && kind.starts_with("Dynamic")) {
          edges_.push_back({vectorOf(value), {index, id}});
        } else if (!value.empty()) {
          slots.back()["m_Value"] = valueOf(value, kind);
        }
      }
    }
    node["slots"] = slots;
    nodes_[index] = node;
    return index;
  }

  std::vector<Json> inputs_, nodes_, targets_;
  std::vector<std::size_t> numbered_;  ///< The nodes that the description has.
  std::vector<std::pair<End, End>> edges_;
  int ids_ = 0;
};

}  // namespace

std::string graphOf(const std::string& description, Format format) {
  Builder builder;
  for (const Words& words : statementsOf(description)) builder.add(words);
  return format == Format::Objects ? builder.objects() : builder.legacy();
}

}  // namespace shaderlab::test
