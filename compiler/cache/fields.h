// Calls a function with all the fields of a plain struct. A struct that gains a field stops compiling here until
// its count is raised, so the cache can forget nothing.
#pragma once

#include "compiler/project/facts.h"
#include "shaderlab/compiler.h"

namespace shaderlab {

template <class T>
inline constexpr int kFieldCount = 0;

// clang-format off
template <> inline constexpr int kFieldCount<Attribute> = 5;
template <> inline constexpr int kFieldCount<BuiltTarget> = 2;
template <> inline constexpr int kFieldCount<CodeOptions> = 10;
template <> inline constexpr int kFieldCount<ConventionOptions> = 5;
template <> inline constexpr int kFieldCount<Conventions> = 5;
template <> inline constexpr int kFieldCount<Diagnostic> = 5;
template <> inline constexpr int kFieldCount<Fallback> = 5;
template <> inline constexpr int kFieldCount<Hash> = 2;
template <> inline constexpr int kFieldCount<KeywordSet> = 4;
template <> inline constexpr int kFieldCount<Location> = 4;
template <> inline constexpr int kFieldCount<Module> = 5;
template <> inline constexpr int kFieldCount<Note> = 2;
template <> inline constexpr int kFieldCount<Pass> = 11;
template <> inline constexpr int kFieldCount<Program> = 1;
template <> inline constexpr int kFieldCount<Property> = 7;
template <> inline constexpr int kFieldCount<PropertyAttribute> = 2;
template <> inline constexpr int kFieldCount<Question> = 3;
template <> inline constexpr int kFieldCount<Reflection> = 8;
template <> inline constexpr int kFieldCount<Resource> = 12;
template <> inline constexpr int kFieldCount<Shader> = 8;
template <> inline constexpr int kFieldCount<Slot> = 2;
template <> inline constexpr int kFieldCount<StateValue> = 2;
template <> inline constexpr int kFieldCount<SubShader> = 4;
template <> inline constexpr int kFieldCount<Uniform> = 9;
template <> inline constexpr int kFieldCount<UniformBlock> = 4;
template <> inline constexpr int kFieldCount<Variant> = 2;
template <> inline constexpr int kFieldCount<VariantOptions> = 8;

#define SHADERLAB_WITH_FIELDS(count, ...) \
  if constexpr (kFieldCount<std::remove_const_t<T>> == (count)) { auto& [__VA_ARGS__] = value; visit(__VA_ARGS__); }

template <class T, class Visit>
void withFields(T& value, Visit&& visit) {
  SHADERLAB_WITH_FIELDS(1, a)
  SHADERLAB_WITH_FIELDS(2, a, b)
  SHADERLAB_WITH_FIELDS(3, a, b, c)
  SHADERLAB_WITH_FIELDS(4, a, b, c, d)
  SHADERLAB_WITH_FIELDS(5, a, b, c, d, e)
  SHADERLAB_WITH_FIELDS(6, a, b, c, d, e, f)
  SHADERLAB_WITH_FIELDS(7, a, b, c, d, e, f, g)
  SHADERLAB_WITH_FIELDS(8, a, b, c, d, e, f, g, h)
  SHADERLAB_WITH_FIELDS(9, a, b, c, d, e, f, g, h, i)
  SHADERLAB_WITH_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
  SHADERLAB_WITH_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
  SHADERLAB_WITH_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  static_assert(kFieldCount<std::remove_const_t<T>> != 0 && kFieldCount<std::remove_const_t<T>> <= 12);
}

#undef SHADERLAB_WITH_FIELDS
// clang-format on

}  // namespace shaderlab
