// The sizes past which input is refused. docs/language.md lists them.
#pragma once

#include <cstddef>

namespace shaderlab::limits {

inline constexpr std::size_t kFileBytes = 64 << 20;
inline constexpr std::size_t kIncludeDepth = 64;
inline constexpr std::size_t kMacroDepth = 256;
/// Tokens read or made in preprocessing one variant, counting each include and expansion.
inline constexpr std::size_t kPreprocessedTokens = 16 << 20;
/// Brackets, blocks and unary operators inside each other.
inline constexpr std::size_t kNesting = 256;
/// The height of an expression's tree, to which each operator of a chain such as `a + b + c` adds one.
inline constexpr std::size_t kExpressionHeight = 2048;
inline constexpr std::size_t kArraySize = 65536;
/// Elements in an initialiser, which is one SPIR-V instruction.
inline constexpr std::size_t kInitializerSize = 65000;
/// Scalars in one type.
inline constexpr std::size_t kComponents = 1 << 20;
/// Scalars computed in folding one constant.
inline constexpr std::size_t kFoldingSteps = 4 << 20;
/// Nodes in the IR of one stage.
inline constexpr std::size_t kNodes = 4 << 20;
/// Calls in one stage if each were inlined. Drivers do that, and SPIRV-Cross takes as long.
inline constexpr std::size_t kInlinedCalls = 1 << 20;
inline constexpr std::size_t kErrors = 20;

}  // namespace shaderlab::limits
