// Random well-typed expressions and loops give the same value on the driver as in a plain evaluation here.
#include <algorithm>
#include <cmath>
#include <random>

#include "tests/compiler/project_fixture.h"
#include "tests/support/mesa.h"

namespace shaderlab::test {
namespace {

/// In the order of promotion. Floats stay small multiples of 1/16, so that no step rounds.
enum Kind : std::uint8_t { kBool, kInt, kUint, kFloat };
constexpr const char* kKindNames[] = {"bool", "int", "uint", "float"};

using Lanes = std::array<double, 4>;     ///< A scalar fills all four.
using Variables = std::array<Lanes, 4>;  ///< One four-vector of each kind.

struct Node {
  std::string text;
  Kind kind = kInt;
  int length = 1;
  std::function<Lanes(const Variables&)> evaluate;
};

double as(Kind kind, double value, Kind from) {
  if (kind == kBool || kind == kFloat) return kind == kBool ? value != 0 : value;
  const auto whole = static_cast<std::int64_t>(from == kFloat && kind == kUint ? std::max(value, 0.0) : value);
  return kind == kUint ? static_cast<double>(static_cast<std::uint32_t>(whole)) : static_cast<std::int32_t>(whole);
}

double apply(const std::string& op, Kind kind, double a, double b) {
  const auto x = static_cast<std::int64_t>(a), y = static_cast<std::int64_t>(b);
  if (op == "<" || op == "==") return op == "<" ? a < b : a == b;
  if (op == "&&" || op == "||") return op == "&&" ? a != 0 && b != 0 : a != 0 || b != 0;
  if (op == "+" || op == "-") return as(kind, op == "+" ? a + b : a - b, kInt);
  if (op == "*") return as(kind, static_cast<std::uint32_t>(x) * static_cast<std::uint32_t>(y), kInt);
  const std::int64_t bits = op == "/"    ? x / y
                            : op == "%"  ? x % y
                            : op == "^"  ? x ^ y
                            : op == "&"  ? x & y
                            : op == "|"  ? x | y
                            : op == "<<" ? x << (y & 31)
                                         : x >> (y & 31);
  return as(kind, static_cast<std::uint32_t>(bits), kInt);
}

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  int below(int count) { return static_cast<int>(random_() % count); }

  static Node cast(const Node& node, Kind kind) {
    // Only small integers are exact as floats.
    const Node from =
        kind == kFloat && node.kind != kBool && node.kind != kFloat ? binary("&", node, literal(63, node.kind)) : node;
    return map("(" + std::string(kKindNames[kind]) + std::to_string(from.length) + ")" + from.text, kind, {from},
               [=, source = from.kind](const Lanes& v) { return as(kind, v[0], source); });
  }

  Node expression(int depth) {
    if (depth == 0) return leaf();
    const Node a = expression(depth - 1), b = expression(below(depth));
    const Node x = a.kind == kFloat ? cast(a, kInt) : a, y = b.kind == kFloat ? cast(b, kUint) : b;
    switch (below(9)) {
      case 0: return cast(a, static_cast<Kind>(below(4)));
      case 1: return binary(pick({"&&", "||"}), a, b);
      case 2: return binary(pick({"+", "-", "<", "=="}), cast(a, kFloat), cast(b, kFloat));
      case 3: return binary(pick({"/", "%"}), x, binary("|", binary("&", y, literal(-4, kInt)), literal(2, kInt)));
      case 4: return binary(pick({"<<", ">>"}), x, y);
      case 5: return select(a, x, y);
      case 6:
        return map(
            "(" + a.text + ").x", a.kind, {a}, [](const Lanes& v) { return v[0]; }, true);
      default: return binary(pick({"+", "-", "*", "^", "&", "<", "=="}), x, y);
    }
  }

 private:
  std::string pick(std::initializer_list<const char*> words) {
    return words.begin()[below(static_cast<int>(words.size()))];
  }

  static Node literal(double value, Kind kind) {
    const std::string text =
        kind == kFloat ? std::to_string(value) : std::to_string(static_cast<int>(value)) + (kind == kUint ? "u" : "");
    return {"(" + text + ")", kind, 1, [=](const Variables&) { return Lanes{value, value, value, value}; }};
  }

  Node leaf() {
    const auto kind = static_cast<Kind>(below(4));
    if (kind != kBool && below(3) == 0)
      return literal(kind == kFloat ? (below(64) - 32) / 16.0 : below(40) - (kind == kInt ? 20 : 0), kind);
    Node node{std::string("v") + kKindNames[kind] + '.', kind, 1 + below(4)};
    std::array<int, 4> lanes = {};
    for (int i = 0; i < 4; ++i) {
      lanes[i] = i < node.length ? below(4) : lanes[0];
      if (i < node.length) node.text += "xyzw"[lanes[i]];
    }
    node.evaluate = [=](const Variables& v) {
      return Lanes{v[kind][lanes[0]], v[kind][lanes[1]], v[kind][lanes[2]], v[kind][lanes[3]]};
    };
    return node;
  }

  /// Scalars widen, and the longer vector is cut short.
  static Node map(const std::string& text, Kind kind, const std::vector<Node>& operands,
                  const std::function<double(const Lanes&)>& lane, bool first = false) {
    int length = 5;
    for (const Node& operand : operands) length = operand.length == 1 ? length : std::min(length, operand.length);
    if (length == 5 || first) length = 1;
    std::vector<std::function<Lanes(const Variables&)>> parts;
    parts.reserve(operands.size());
    for (const Node& operand : operands) parts.push_back(operand.evaluate);
    return {"(" + text + ")", kind, length, [=](const Variables& variables) {
              std::array<Lanes, 4> byLane = {};
              for (std::size_t k = 0; k < parts.size(); ++k) {
                const Lanes values = parts[k](variables);
                for (int i = 0; i < 4; ++i) byLane[i][k] = values[i < length ? i : 0];
              }
              return Lanes{lane(byLane[0]), lane(byLane[1]), lane(byLane[2]), lane(byLane[3])};
            }};
  }

  static Node binary(const std::string& op, const Node& a, const Node& b) {
    const bool isLogic = op == "&&" || op == "||";
    const Kind kind = isLogic ? kBool : std::max({a.kind, op == "<<" || op == ">>" ? kInt : b.kind, kInt});
    return map(a.text + ' ' + op + ' ' + b.text, isLogic || op == "<" || op == "==" ? kBool : kind, {a, b},
               [=, left = a.kind, right = b.kind](const Lanes& v) {
                 return apply(op, kind, as(kind, v[0], left), as(kind, v[1], right));
               });
  }

  static Node select(const Node& condition, const Node& a, const Node& b) {
    const Kind kind = std::max(a.kind, b.kind);
    const Node single = map(
        condition.text + ".x", condition.kind, {condition}, [](const Lanes& v) { return v[0]; }, true);
    return map(single.text + " ? " + a.text + " : " + b.text, kind, {single, a, b},
               [=](const Lanes& v) { return as(kind, v[v[0] != 0 ? 1 : 2], kInt); });
  }

  std::mt19937 random_;
};

using RandomPrograms = InMemory;

TEST_F(RandomPrograms, AgreeWithAPlainEvaluation) {
  for (unsigned seed = 1; seed <= 150; ++seed) {
    Generator generator(seed);
    const Node skip = generator.expression(2), stop = generator.expression(2),
               step = Generator::cast(generator.expression(4), kInt);
    const int rounds = 1 + generator.below(4);
    const std::string lanes = std::string("xyzw").substr(0, step.length);
    source =
        shaderOf(pass("bool4 vbool = {1, 0, 0, 1}; int4 vint = {-7, 100, 3, 0}; uint4 vuint = {5, 4000000000, 0, 33};\n"
                      "float4 vfloat = {-2.5, 0.75, 9, 0};\nfloat4 run() {\n"
                      "  for (int i = 0; i < " +
                          std::to_string(rounds) + "; i++, vuint.z++) {\n    if (i > 0 && " + skip.text +
                          ".x) continue;\n    vint." + lanes + " += " + step.text + ";\n    if (" + stop.text +
                          ".x) break;\n  }\n  return (vint ^ vint >> 16) & 65535;\n}",
                      "run()"));
    Variables variables = {{{1, 0, 0, 1}, {-7, 100, 3, 0}, {5, 4000000000, 0, 33}, {-2.5, 0.75, 9, 0}}};
    for (int i = 0; i < rounds; ++i, ++variables[kUint][2]) {
      if (i > 0 && skip.evaluate(variables)[0] != 0) continue;
      const Lanes added = step.evaluate(variables);
      for (int lane = 0; lane < step.length; ++lane)
        variables[kInt][lane] = apply("+", kInt, variables[kInt][lane], added[lane]);
      if (stop.evaluate(variables)[0] != 0) break;
    }
    std::array<float, 4> expected = {};
    for (int lane = 0; lane < 4; ++lane) {
      const auto value = static_cast<std::int32_t>(variables[kInt][lane]);
      expected[lane] = static_cast<float>((value ^ value >> 16) & 65535);
    }
    options.targets = {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl};
    const Shader shader = built();
    ASSERT_EQ(faultsIn(shader), "") << source;
    ASSERT_EQ(drawPixel(*shader.subshaders[0].passes[0].variants[0].programs[1]), expected) << source;
  }
}

}  // namespace
}  // namespace shaderlab::test
