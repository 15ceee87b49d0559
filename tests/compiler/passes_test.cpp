// The IR keeps its invariants through every pass, for each program of tests/language.
#include <list>

#include "compiler/driver/document.h"
#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/ir/validate.h"
#include "compiler/lower/lower.h"
#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

TEST(Passes, KeepTheIrValid) {
  for (const char* folder : {"values", "resources", "stages"}) {
    for (const std::string& file : filesIn(std::string("tests/language/") + folder, ".hlsl")) {
      const std::string program = readFile("tests/language/harness.hlsl") + readFile(file);
      Workspace workspace(
          {.files = memoryFiles({{"a.shader", shaderOf("Pass { HLSLPROGRAM\n" + program + "ENDHLSL }")}})});
      Document& document = workspace.document("/a.shader");
      const ProgramPlan& plan = *document.plan(document.ir.subshaders.at(0).passes.at(0)).passes.at(0).program;
      std::list<FrontEnd> frontEnds;
      std::vector<lower::StageProgram> stages;
      for (const ProgramPlan::Entry& entry : plan.entries) {
        std::vector<bool> values = switchValues(plan.switches, {}, Target::Spirv, {});
        values[static_cast<std::size_t>(entry.stage)] = true;
        FrontEnd& frontEnd = frontEnds.emplace_back(plan, values, false);
        frontEnd.preprocess();
        for (const ir::Function& function : frontEnd.module().functions) EXPECT_EQ(ir::validate(function), "") << file;
        stages.push_back({entry.stage, &frontEnd.module(), &frontEnd.entryPoint(entry), &frontEnd.reporter()});
      }
      int passes = 0;
      lower::lowerProgram(stages, {}, [&](const lower::StageProgram& stage) {
        ++passes;
        for (const ir::Function* function : stage.functions)
          EXPECT_EQ(ir::validate(*function), "") << file << ", step " << passes;
      });
      EXPECT_GT(passes, 10);
    }
  }
}

}  // namespace
}  // namespace shaderlab::test
