#include "compiler/graph/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "compiler/graph/spelling.h"

namespace shaderlab::graph {

Json Json::operator[](std::string_view name) const {
  if (value_ == nullptr || !value_->IsObject()) return {};
  for (auto member = value_->MemberBegin(); member != value_->MemberEnd(); member++) {
    if (Json(&member->name).text() == name) return Json(&member->value);
  }
  return {};
}

std::vector<Json> Json::elements() const {
  std::vector<Json> found;
  if (value_ == nullptr || !value_->IsArray()) return found;
  for (const rapidjson::Value& element : value_->GetArray()) found.emplace_back(&element);
  return found;
}

std::string_view Json::text() const {
  return value_ != nullptr && value_->IsString() ? std::string_view(value_->GetString(), value_->GetStringLength())
                                                 : std::string_view();
}

float Json::number() const {
  if (value_ == nullptr) return 0;
  constexpr double kLargest = std::numeric_limits<float>::max();
  return static_cast<float>(value_->IsNumber() ? std::clamp(value_->GetDouble(), -kLargest, kLargest)
                                               : static_cast<double>(value_->IsTrue()));
}

int Json::integer() const {
  return value_ == nullptr ? 0 : value_->IsInt() ? value_->GetInt() : static_cast<int>(value_->IsTrue());
}

void Json::addTo(Settings& settings, const std::string& prefix) const {
  // Nearly every object has these, which only the editor or the readers need.
  constexpr std::string_view kSkipped[] = {"m_DrawState", "m_Group", "m_CustomColors", "m_ObjectId",
                                           "m_Type",      "m_Name",  "m_PreviewMode",  "m_PreviewExpanded"};
  constexpr std::ptrdiff_t kDeepest = 2;
  if (value_ == nullptr || !value_->IsObject() || std::ranges::count(prefix, '.') > kDeepest) return;
  std::string whole;
  for (auto member = value_->MemberBegin(); member != value_->MemberEnd(); member++) {
    const std::string_view name = Json(&member->name).text();
    const rapidjson::Value& held = member->value;
    if (held.IsArray() || std::ranges::find(kSkipped, name) != std::end(kSkipped)) continue;
    const Json json(&held);
    const std::string path = prefix + std::string(name);
    if (held.IsObject()) {
      json.addTo(settings, path + '.');
    } else {
      settings[path] = held.IsString()   ? std::string(json.text())
                       : held.IsDouble() ? numeral(json.number())
                                         : std::to_string(json.integer());
    }
    if (name.size() == 1) whole += (whole.empty() ? "" : ", ") + numeral(json.number());
  }
  if (!whole.empty() && !prefix.empty()) settings[prefix.substr(0, prefix.size() - 1)] = whole;
}

JsonFile::JsonFile(const SourceFile& file) : file_(file) {
  char* text = buffers_.emplace_back(file.text).data();
  do {
    objects_.push_back(parseAt(text, std::nullopt));
    text += std::strspn(text, " \t\r\n");
  } while (*text != '\0');
}

Json JsonFile::parse(Json string) {
  if (string.text().empty()) return {};
  char* text = buffers_.emplace_back(string.text()).data();
  return parseAt(text, placeOf(string));
}

Json JsonFile::parseAt(char*& text, std::optional<TextRange> blamed) {
  using namespace rapidjson;
  InsituStringStream stream(text);
  document_.ParseStream<kParseInsituFlag | kParseIterativeFlag | kParseStopWhenDoneFlag | kParseNanAndInfFlag>(stream);
  if (document_.HasParseError()) {
    if (blamed) throw Failure{DiagnosticKind::Graph, {&file_, *blamed}, "this string should hold JSON, and does not"};
    const auto offset = static_cast<std::uint32_t>(text - buffers_.front().data() + document_.GetErrorOffset());
    const std::string_view rest = std::string_view(file_.text).substr(std::min<std::size_t>(offset, file_.text.size()));
    throw Failure{DiagnosticKind::Graph,
                  {&file_, {offset, offset}},
                  rest.starts_with("<<<<<<<") ? "the graph has a merge conflict; resolve it"
                  : rest.empty()              ? "the graph's JSON ends too soon"
                                              : "the graph is not valid JSON here"};
  }
  text += stream.Tell();
  return Json(&roots_.emplace_back().Swap(document_));
}

TextRange JsonFile::placeOf(Json string) const {
  const std::string_view text = string.text(), whole = buffers_.front();
  const std::less<> before;
  if (before(text.data(), whole.data()) || before(whole.data() + whole.size(), text.data())) return {};
  const auto begin = static_cast<std::uint32_t>(text.data() - whole.data());
  // An escape makes the string longer in the file than it is here.
  const bool isPlain = std::string_view(file_.text).substr(begin).starts_with(text);
  return {begin, begin + (isPlain ? static_cast<std::uint32_t>(text.size()) : 0)};
}

}  // namespace shaderlab::graph
