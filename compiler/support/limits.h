// The sizes past which input is refused. docs/language.md lists them.
#pragma once

#include <cstddef>

namespace shaderlab::limits {

inline constexpr std::size_t kFileBytes = 64 << 20;
/// Of a name, and of the namespaces round one.
inline constexpr std::size_t kNameBytes = 1024;
/// And of UsePass.
inline constexpr std::size_t kIncludeDepth = 64;
inline constexpr std::size_t kUsedPasses = 4096;
inline constexpr std::size_t kMacroDepth = 256;
/// Tokens read or made in preprocessing one variant, counting each include and expansion.
inline constexpr std::size_t kPreprocessedTokens = 16 << 20;
/// Brackets, blocks and unary operators inside each other.
inline constexpr std::size_t kNesting = 256;
/// The height of an expression's tree, to which each operator of a chain such as `a + b + c` adds one.
inline constexpr std::size_t kExpressionHeight = 2048;
inline constexpr std::size_t kArraySize = 65536;
/// Scalars in one type.
inline constexpr std::size_t kComponents = 1 << 20;
/// Scalars computed in folding one constant.
inline constexpr std::size_t kFoldingSteps = 4 << 20;
/// Nodes in the IR of one stage.
inline constexpr std::size_t kNodes = 4 << 20;
/// Calls in one stage if each were inlined. Drivers do that, and SPIRV-Cross takes as long.
inline constexpr std::size_t kInlinedCalls = 1 << 20;
inline constexpr std::size_t kUniformBytes = 4 << 20;
inline constexpr std::size_t kErrors = 20;

// Of a Shader Graph:
inline constexpr std::size_t kGraphNodes = 16384;
inline constexpr std::size_t kGraphSlots = 256;
/// Nodes in a chain, through all its sub-graphs.
inline constexpr std::size_t kGraphDepth = 512;
/// Slots visited, counting a sub-graph's for each way in which it is used.
inline constexpr std::size_t kGraphSteps = 1 << 20;

// Of one stage, without its dead code. SPIR-V allows little more than these:
inline constexpr std::size_t kInitializerSize = 65000;
inline constexpr std::size_t kParameters = 255;
/// glslang's name for a function spells out its parameters' types, and is one instruction.
inline constexpr std::size_t kSignatureBytes = 200000;
inline constexpr std::size_t kBranchDepth = 1000;
inline constexpr std::size_t kVariables = 16000;
// And glslang or SPIRV-Cross take time that is quadratic in these:
inline constexpr std::size_t kBranches = 8192;
inline constexpr std::size_t kCalls = 8192;
inline constexpr std::size_t kFields = 4096;
inline constexpr std::size_t kNumbers = 65536;
/// Scalars of constant or uniform arrays and structs that glslang copies.
inline constexpr std::size_t kCopied = 1 << 19;

}  // namespace shaderlab::limits
