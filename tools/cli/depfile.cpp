#include "tools/cli/depfile.h"

#include <algorithm>

#include "runtime/package/files.h"
#include "shaderlab/error.h"

namespace shaderlab::cli {
namespace {

/// No such file exists, so whatever depends on it is made every time.
constexpr const char* kAlways = "shaderlabc-cannot-name-this-dependency";

/// These mean something to Make, and have no escape that Ninja shares.
bool canSpell(std::string_view path) {
  return path.find_first_of(";|=%\\") == std::string_view::npos && !path.ends_with(')') &&
         std::none_of(path.begin(), path.end(), [](unsigned char c) { return c < ' '; });
}

std::string escaped(std::string_view path) {
  std::string text;
  for (const char c : path) {
    const bool followsDrive = c == ':' && text.size() == 1;
    if (c == ' ' || c == '#' || (c == ':' && !followsDrive)) text += '\\';
    text.append(c == '$' ? 2 : 1, c);
  }
  return text;
}

}  // namespace

std::string formatDepfile(const Rules& rules) {
  std::string text;
  std::set<std::string> all;
  for (const auto& [given, files] : rules) {
    const std::string target = utf8Path(nativePath(given));
    if (!canSpell(target))
      throw Error("a depfile cannot name `" + target + "`; give the rule another name with `--depfile-target`");
    text += escaped(target) + ':';
    for (const std::string& read : files) {
      const std::string file = utf8Path(nativePath(read));
      text += " \\\n  " + *all.insert(canSpell(file) ? escaped(file) : kAlways).first;
    }
    text += '\n';
  }
  // Without a rule of its own, a header that has been deleted would stop Make.
  for (const std::string& file : all) text += file + ":\n";
  return text;
}

}  // namespace shaderlab::cli
