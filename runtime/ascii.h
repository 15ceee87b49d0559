// Case in ASCII names, whatever the locale.
#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

inline char lowerCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }
inline char upperCase(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - ('a' - 'A')) : c; }

std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

}  // namespace shaderlab
