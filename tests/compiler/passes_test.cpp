// Each pass has a file in passes/ or wgsl_passes/: a program, and below it the dumps before and after that pass.
// `UPDATE_SNAPSHOTS=1 compiler_test` writes the dumps afresh.
#include <cstdlib>
#include <fstream>
#include <list>
#include <set>

#include "compiler/driver/document.h"
#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/ir/builder.h"
#include "compiler/ir/validate.h"
#include "compiler/lower/dump.h"
#include "compiler/lower/hash.h"
#include "compiler/lower/validate.h"
#include "compiler/wgsl/generate.h"
#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

/// A program after the common passes and a writer's, each of which is validated.
class Lowered {
 public:
  explicit Lowered(const std::string& program, Target target = Target::Hlsl, const lower::PassObserver& observer = {})
      : workspace_({.files = memoryFiles({{"a.shader", shaderOf("Pass { HLSLPROGRAM\n" + program + "ENDHLSL }")},
                                          {"a.compute", program}})}) {
    Document& document = workspace_.document(mentions(program, "#pragma kernel") ? "/a.compute" : "/a.shader");
    const ProgramPlan& plan = *document.plan(document.ir.subshaders.at(0).passes.at(0)).passes.at(0).program;
    for (const ProgramPlan::Entry& entry : plan.entries) {
      std::vector<bool> values = switchValues(plan.switches, {}, Target::Spirv, {});
      values[static_cast<std::size_t>(entry.stage)] = true;
      FrontEnd& frontEnd = frontEnds_.emplace_back(plan, values, false);
      frontEnd.preprocess();
      for (const ir::Function& function : frontEnd.module().functions) EXPECT_EQ(ir::validate(function), "");
      stages.push_back({entry.stage, &frontEnd.module(), &frontEnd.entryPoint(entry), &frontEnd.reporter()});
    }
    const auto validate = [&](std::string_view pass, const lower::StageProgram& stage) {
      for (const ir::Function* function : stage.functions) EXPECT_EQ(ir::validate(*function), "") << pass;
      if (pass == "uniforms" || pass == "discards") {
        EXPECT_EQ(lower::validate(stage), "") << pass;
      }
      if (observer) observer(pass, stage);
    };
    lower::lowerProgram(stages, {}, validate);
    for (const lower::StageProgram& stage : stages) {
      if (target == Target::Wgsl) {
        wgsl::generate(stage, observer);
        continue;
      }
      glsl::Dialect dialect = glsl::dialectFor(stage, target);
      dialect.avoidsPaddedUniforms = true;
      glsl::generate(stage, dialect, {}, validate);
    }
  }

  std::vector<lower::StageProgram> stages;

 private:
  Workspace workspace_;
  std::list<FrontEnd> frontEnds_;
};

const std::string kEntries = "#pragma vertex vert\n#pragma fragment frag\nfloat4 vert() : SV_Position { return 0; }\n";

TEST(Passes, KeepTheIrValid) {
  for (const char* folder : {"values", "resources", "stages"}) {
    for (const std::string& file : filesIn(std::string("tests/language/") + folder, ".hlsl")) {
      SCOPED_TRACE(file);
      EXPECT_GE(Lowered(readFile("tests/language/harness.hlsl") + readFile(file)).stages.size(), 2);
    }
  }
}

void expectSnapshot(const std::string& path, std::string_view name, Target target) {
  const std::string stored = readFile(path), program = stored.substr(0, stored.find("---- before"));
  const Stage shown = name == "stage-rules"    ? Stage::Vertex
                      : name == "hosted-stage" ? Stage::Geometry
                      : name == "barriers"     ? Stage::Compute
                                               : Stage::Fragment;
  std::string latest, before, after;
  const Lowered lowered((shown == Stage::Compute ? "" : kEntries) + program, target,
                        [&](std::string_view pass, const lower::StageProgram& stage) {
                          if (stage.stage != shown) return;
                          if (pass == name) before = latest;
                          latest = lower::dump(stage);
                          if (pass == name) after = latest;
                        });
  EXPECT_NE(before, after) << path << " changes nothing";
  const std::string made = fmt::format("{}---- before\n{}---- after\n{}", program, before, after);
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) std::ofstream(path) << made;
  EXPECT_EQ(made, readFile(path));
}

std::set<std::string> passesFor(Target target) {
  std::set<std::string> names;
  const Lowered any(kEntries + "float4 frag() : SV_Target { return 0; }\n", target,
                    [&](std::string_view pass, const lower::StageProgram&) { names.emplace(pass); });
  return names;
}

TEST(Passes, EachMatchesItsSnapshot) {
  const std::set<std::string> names = passesFor(Target::Hlsl);
  ASSERT_EQ(names.size(), filesIn("tests/compiler/passes", ".txt").size());
  for (const std::string& name : names) expectSnapshot("tests/compiler/passes/" + name + ".txt", name, Target::Hlsl);
}

TEST(Passes, EachOfWgslsMatchesItsSnapshot) {
  const std::set<std::string> others = passesFor(Target::Hlsl);
  for (const std::string& name : passesFor(Target::Wgsl)) {
    // These two differ from GLSL's of the same names.
    if (others.contains(name) && name != "operators" && name != "padded-uniforms") continue;
    expectSnapshot("tests/compiler/wgsl_passes/" + name + ".txt", name, Target::Wgsl);
  }
}

TEST(Passes, AStageHasTheHashOfItsLiveCode) {
  const auto hash = [](const std::string& code) { return hashOf(Lowered(kEntries + code + "\n").stages.at(1)); };
  const Hash plain = hash("float4 a; float4 frag() : SV_Target { return a.xxyy * 2; }");
  EXPECT_EQ(plain, hash("float4 b, a;\n\nfloat4 frag() : SV_Target { float4 dead = sin(b); return a.xxyy * 2; }"));
  for (const char* other : {"float4 a; float4 frag() : SV_Target { return a.xxyy * 3; }",
                            "float4 a; float4 frag() : SV_Target { return a.xxyz * 2; }",
                            "float4 b; float4 frag() : SV_Target { return b.xxyy * 2; }",
                            "float4 a = 1; float4 frag() : SV_Target { return a.xxyy * 2; }",
                            "float4 a; float4 frag() : SV_Target1 { return a.xxyy * 2; }",
                            "float4 a; [earlydepthstencil] float4 frag() : SV_Target { return a.xxyy * 2; }"})
    EXPECT_NE(plain, hash(other)) << other;
}

TEST(Passes, TheValidatorFindsWrongCallsAndHiddenEffects) {
  Lowered lowered(kEntries +
                  "float twice(float x) { return x * 2; }\nfloat a; float4 frag() : SV_Target { return twice(a); }\n");
  lower::StageProgram& stage = lowered.stages.at(1);
  ir::Builder build(*stage.module);
  const auto faultOf = [&](const ir::Expr* value) {
    stage.functions.back()->body = build.block({build.evaluate(value)});
    return lower::validate(stage);
  };
  const ir::Expr* one = build.real(1);
  const ir::Expr* uniform = build.use(stage.blocks.at(0).at(0));
  EXPECT_EQ(faultOf(build.call(stage.functions[0], std::array{one})), "");
  EXPECT_NE(faultOf(build.call(stage.functions[0], std::array{build.integer(1)})), "");
  EXPECT_NE(faultOf(build.intrinsic(ir::Intrinsic::Min, {one})), "");
  EXPECT_NE(faultOf(build.intrinsic(ir::Intrinsic::Sin, {build.integer(1)})), "");
  EXPECT_NE(faultOf(build.texture({ir::TextureAction::Sample}, one->type, {})), "");
  EXPECT_TRUE(mentions(faultOf(build.call(stage.functions.back(), {})), "ahead of its function"));
  EXPECT_TRUE(mentions(faultOf(build.temporary(one->type)), "not declared"));
  EXPECT_TRUE(
      mentions(faultOf(build.make(ir::Op::Sequence, one->type, {build.assign(uniform, one), one})), "side effect"));
}

}  // namespace
}  // namespace shaderlab::test
