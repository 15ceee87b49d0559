// Random control flow draws the same on Vulkan, OpenGL and OpenGL ES as a plain run of it here gives.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "tests/language/drawing.h"
#include "tests/support/mesa.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {
namespace {

enum class Exit : std::uint8_t { None, Break, Continue, Return, Discard };

struct State {
  std::uint32_t trace = 1;  ///< A hash of the way taken, on which each condition depends.
  std::uint32_t returned = 0;

  std::uint32_t mark(std::uint32_t step) { return trace = (trace * 31 + step) % 65521; }
};

struct Code {
  std::string text;
  std::function<Exit(State&)> run;
};

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  /// The second function may call the first. Larger programs take Mesa minutes to compile.
  Code program() {
    std::string text =
        "int one = 1;\nuint trace = 1;\nuint mark(uint step) { return trace = (trace * 31 + step) % 65521; }\n"
        "void advance(inout int i) { i++; mark(7); }\n";
    for (int i = 0; i < 2; ++i) {
      const Code body = sequence({block(2, {}), leave(Exit::Return)});
      text += fmt::format("uint f{}() {{\n{}}}\n", i, body.text);
      functions_.push_back(body);
    }
    return {text, functions_.back().run};
  }

 private:
  struct Place {
    bool canBreak = false;
    bool canContinue = false;
  };

  std::uint32_t below(std::uint32_t count) { return random_() % count; }

  static Code sequence(const std::vector<Code>& parts) {
    std::string text;
    for (const Code& part : parts) text += part.text;
    return {text, [=](State& state) {
              for (const Code& part : parts) {
                if (const Exit exit = part.run(state); exit != Exit::None) return exit;
              }
              return Exit::None;
            }};
  }

  Code leave(Exit exit) {
    constexpr const char* kTexts[] = {"", "break;\n", "continue;\n", "return {};\n", "discard;\n"};
    const std::uint32_t value = below(100);
    return {fmt::format(fmt::runtime(kTexts[static_cast<int>(exit)]), value), [=](State& state) {
              state.returned = value;
              return exit;
            }};
  }

  Code branch(std::uint32_t odds, const Code& then, const Code& otherwise = sequence({})) {
    const std::uint32_t step = below(100);
    return {fmt::format("if (mark({}) % {} == 0) {{\n{}}} else {{\n{}}}\n", step, odds, then.text, otherwise.text),
            [=](State& state) { return (state.mark(step) % odds == 0 ? then : otherwise).run(state); }};
  }

  Code loop(int depth) {
    constexpr const char* kForms[] = {"for (int i{0} = 0; i{0} < {1} * one; i{0}++) {{\n{2}}}\n",
                                      "for (int i{0} = 0; i{0} < {1} * one; advance(i{0})) {{\n{2}}}\n",
                                      "int i{0} = 0;\nwhile (i{0}++ < {1} * one) {{\n{2}}}\n",
                                      "int i{0} = 0;\ndo {{\n{2}}} while (++i{0} < {1} * one);\n"};
    const std::uint32_t form = below(4), rounds = 1 + below(3);
    const Code body = block(depth, {true, true});
    return {fmt::format(fmt::runtime(kForms[form]), ++counters_, rounds, body.text), [=](State& state) {
              for (std::uint32_t i = 0; i < rounds; ++i) {
                const Exit exit = body.run(state);
                if (exit == Exit::Break) break;
                if (exit >= Exit::Return) return exit;
                if (form == 1) state.mark(7);
              }
              return Exit::None;
            }};
  }

  Code choice(int depth) {
    std::vector<Code> cases;
    cases.reserve(3);
    for (int i = 0; i < 3; ++i)
      cases.push_back(sequence({block(depth, {true, false}), leave(below(4) == 0 ? Exit::Return : Exit::Break)}));
    return {fmt::format("switch (mark(3) % 4) {{\ncase 0: {{\n{}}}\ncase 1: case 2: {{\n{}}}\ndefault: {{\n{}}}\n}}\n",
                        cases[0].text, cases[1].text, cases[2].text),
            [=](State& state) {
              const Exit exit = cases[(state.mark(3) % 4 + 1) / 2].run(state);
              return exit == Exit::Break ? Exit::None : exit;
            }};
  }

  Code call() {
    const std::uint32_t index = below(functions_.size());
    return {fmt::format("mark(trace % 5 + f{}());\n", index), [callee = functions_[index]](State& state) {
              const std::uint32_t before = state.trace % 5;
              if (callee.run(state) == Exit::Discard) return Exit::Discard;
              state.mark(before + state.returned);
              return Exit::None;
            }};
  }

  Code jump(Place place) {
    const Code away = leave(place.canContinue && below(2) == 0 ? Exit::Continue
                            : place.canBreak                   ? Exit::Break
                                                               : Exit::Return);
    return below(3) == 0 ? branch(11, sequence({leave(Exit::Discard), away})) : branch(4, away);
  }

  Code statement(int depth, Place place) {
    switch (below(depth > 0 ? 6 : 3)) {
      case 0:
      case 1: return jump(place);
      case 2: return functions_.empty() ? jump(place) : call();
      case 3: return loop(depth - 1);
      case 4: return choice(depth - 1);
      default: {
        const Code then = block(depth - 1, place);
        return branch(2, then, block(depth - 1, place));
      }
    }
  }

  Code block(int depth, Place place) { return sequence({statement(depth, place), statement(below(depth + 1), place)}); }

  std::mt19937 random_;
  std::vector<Code> functions_;
  int counters_ = 0;
};

TEST(RandomControlFlow, DrawsWhatAPlainRunGives) {
  int discarded = 0;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    const Code code = Generator(seed).program();
    State state;
    const bool discards = code.run(state) == Exit::Discard;
    discarded += discards;
    const std::string source = R"(Shader "A" { SubShader { Pass { Cull Off ZTest Always HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      )" + code.text + R"(
      float4 vert(float2 corner : POSITION) : SV_Position { return float4(corner, 0.5, 1); }
      float4 frag() : SV_Target { return float4(f1(), trace, 7, 1); }
      ENDHLSL } } })";
    SCOPED_TRACE(source);
    const Result result = Compiler({.targets = {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl, Target::Hlsl},
                                    .files = memoryFiles({{"/a.shader", source}})})
                              .build("/a.shader");
    ASSERT_EQ(listed(result.diagnostics), "");
    ASSERT_EQ(faultsIn(*result.shader), "");
    const auto& programs = result.shader->subshaders[0].passes[0].variants[0].programs;
    for (const Vec4& pixel :
         {drawTriangle(renderer(), *result.shader), drawPixel(*programs[1]), drawPixel(*programs[2])}) {
      if (discards) {
        ASSERT_NE(pixel[2], 7);
      } else {
        ASSERT_EQ(pixel, (Vec4{static_cast<float>(state.returned), static_cast<float>(state.trace), 7, 1}));
      }
    }
  }
  EXPECT_GT(discarded, 5);
  EXPECT_LT(discarded, 40);
}

}  // namespace
}  // namespace shaderlab::test
