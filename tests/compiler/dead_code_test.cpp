// What nothing depends on is dropped, and nothing else is.
#include <algorithm>
#include <random>

#include "tests/compiler/project_fixture.h"
#include "tests/support/mesa.h"

namespace shaderlab::test {
namespace {

using DeadCode = InMemory;

TEST_F(DeadCode, TakesItsUniformsAndTexturesAlong) {
  source = shaderOf(pass(R"(
    sampler2D kept, overlooked, guarding; float4 tint, unused; RWTexture2D<float> written;
    struct Pair { float4 wanted, other; };
    float4 first(float4 a, float4 b) { return a; }
    float4 run() {
      Pair pair;
      pair.wanted = tex2D(kept, 0);
      pair.other = tex2Dlod(overlooked, unused);
      if (tex2D(guarding, 0).x > 0) pair.other = 1;
      written[int2(0, 0)] = tint.x;
      return first(pair.wanted, unused);
    })",
                         "run()"));
  const Reflection reflection = stage().reflection;
  ASSERT_EQ(reflection.resources.size(), 2);
  EXPECT_EQ(reflection.resources[0].name + reflection.resources[1].name, "keptwritten");
  ASSERT_EQ(reflection.blocks.at(0).uniforms.size(), 1);
  EXPECT_EQ(reflection.blocks[0].uniforms[0].name, "tint");
}

TEST_F(DeadCode, LeavesNoGapAmongTheAttributes) {
  source = shaderOf(R"(Pass { CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    struct Out { float4 position : SV_Position; float3 normal : NORMAL; };
    Out vert(float3 normal : NORMAL, float4 position : POSITION) { Out o; o.normal = normal; o.position = position; return o; }
    float4 frag(Out i) : SV_Target { return 1; }
    ENDCG })");
  const std::vector<Attribute> inputs = stage(Stage::Vertex).reflection.inputs;
  ASSERT_EQ(inputs.size(), 1);
  EXPECT_EQ(inputs[0].semantic + std::to_string(inputs[0].location), "POSITION00");
}

constexpr std::array kPlaces = {"a", "b", "c", "d", "shared_", "s.x", "s.y", "t.x", "t.y", "v.x", "v.y", "v.z"};
enum Place : std::uint8_t { kShared = 4, kS = 5, kT = 7, kV = 9 };
using State = std::array<unsigned, kPlaces.size()>;

/// Writes random statements, and runs each on `state` as it goes.
class Writer {
 public:
  explicit Writer(unsigned seed) : random_(seed) {}

  std::size_t place() { return random_() % kPlaces.size(); }

  std::string statement(State& state, int depth) {
    const std::size_t to = place(), from = place(), other = place();
    const std::string x = kPlaces[to], y = kPlaces[from], z = kPlaces[other];
    const unsigned left = state[from], right = state[other];
    switch (random_() % (depth > 0 ? 9 : 7)) {
      case 0: state[to] = left * 3 + right; return x + " = " + y + " * 3 + " + z + ";";
      case 1: state[to] = (state[from] = right + 1) * 2; return x + " = (" + y + " = " + z + " + 1) * 2;";
      case 2: state[to] += left; return "add(" + x + ", " + y + ", " + z + ");";
      case 3: std::copy_n(&state[kS], 2, &state[kT]); return "t = s;";
      case 4: state[to] = state[kT + 1]; return x + " = second(t);";
      case 5:
        state[kV + 1] = left;
        state[kV + 2] = right;
        return "v.yz = uint2(" + y + ", " + z + ");";
      case 6:
        state[kShared] += left;
        state[to] = 7;
        return x + " = note(" + y + ");";
      default:
        State skipped = state;
        std::string text = "if (" + y + " & 1) {";
        for (int i = 0; i < 2; ++i) text += statement((left & 1) != 0 ? state : skipped, depth - 1);
        return text + "} else {" + statement((left & 1) == 0 ? state : skipped, depth - 1) + "}";
    }
  }

 private:
  std::mt19937 random_;
};

TEST_F(DeadCode, RandomStatementsKeepTheirResult) {
  for (unsigned seed = 1; seed <= 150; ++seed) {
    Writer writer(seed);
    State state = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    std::string statements;
    for (int i = 0; i < 12; ++i) statements += writer.statement(state, 2) + '\n';
    const std::size_t result = writer.place();
    source = shaderOf(pass(R"(
      struct Pair { uint x, y; };
      static uint shared_ = 5;
      void add(inout uint sum, uint term, uint ignored) { sum += term; }
      uint second(Pair pair) { return pair.y; }
      uint note(uint term) { shared_ += term; return 7; }
      uint run() {
        uint a = 1, b = 2, c = 3, d = 4;
        Pair s = {6, 7}, t = {8, 9};
        uint3 v = {10, 11, 12};
      )" + statements + "return " +
                               kPlaces[result] + " & 65535; }",
                           "run()"));
    const Shader shader = built();
    ASSERT_EQ(drawPixel(*shader.subshaders[0].passes[0].variants[0].programs[1])[0], state[result] & 65535) << source;
  }
}

}  // namespace
}  // namespace shaderlab::test
