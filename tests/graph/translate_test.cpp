// The text that a graph becomes, the files that it reads, and its errors.
#include <gmock/gmock.h>

#include "tests/compiler/project_fixture.h"
#include "tests/graph/builder.h"

namespace shaderlab::test {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string kUnlit = "; block BaseColor:3=@; target UniversalUnlit";

class Graph : public InMemory {
 protected:
  Graph() {
    files.clear();
    path = "game/Assets/Shaders/test.shadergraph";
    options.variants.mode = VariantMode::First;
  }

  void give(const std::string& description, Format format = Format::Objects) {
    files[path] = graphOf(description, format);
  }

  /// Its GUID is that digit, 32 times.
  void addAsset(char digit, const std::string& name, const std::string& text) {
    files["game/Assets/" + name] = text;
    files["game/Assets/" + name + ".meta"] = "fileFormatVersion: 2\nguid: " + std::string(32, digit) + '\n';
  }

  static std::string subGraph(char digit) {
    return R"(SubGraph '.m_SerializedSubGraph="{\"guid\": \")" + std::string(32, digit) + R"(\"}"' )";
  }

  std::string text() {
    const Inspection inspection = compiler().inspect(path, View::ShaderLab);
    EXPECT_EQ(messages(), "");
    return inspection.text;
  }

  /// The text of the graph's file from the place of the first error.
  std::string blamed() {
    const Location at = result().diagnostics.at(0).location;
    EXPECT_THAT(at.file, EndsWith("test.shadergraph"));
    std::size_t offset = 0;
    for (std::uint32_t line = 1; line < at.line; ++line) offset = files[path].find('\n', offset) + 1;
    return files[path].substr(offset + at.column - 1, 40);
  }
};

TEST_F(Graph, BecomesALineForEachNodeThatIsNeeded) {
  give("input Color _Tint =1,0,0,1; Property _Tint >Out:4; Sine In=1 >Out; Time >Time:1; Add A=@1 B=@3 >Out" + kUnlit);
  EXPECT_THAT(text(), HasSubstr(R"(_Tint ("_Tint", Color) = (1, 0, 0, 1))"));
  EXPECT_THAT(text(), HasSubstr("{\n            float4 add_1 = _Tint + _Time.y.xxxx;\n"
                                "            OUT.BaseColor = add_1.xyz;\n        }"));
  EXPECT_EQ(built().name, "Tests/test");
}

TEST_F(Graph, BecomesTextThatBuildsTheSameAsAShader) {
  give("Noise UV:UV Scale:1=5 >Out:1" + kUnlit);
  const std::string code = stage().code, shader = text();
  files[path = "game/Assets/Shaders/kept.shader"] = shader;
  EXPECT_EQ(stage().code, code);
}

TEST_F(Graph, IsTheSameInBothFormats) {
  const std::string nodes =
      "input Vector1 _Size =2; Property _Size >Out:1; Voronoi UV:UV AngleOffset:1=2 CellDensity:1=@ >Out:1;";
  give(nodes +
       "block BaseColor:3=@; block Alpha:1=1; block AlphaClipThreshold:1=0.5; target UniversalUnlit .m_AlphaClip=true");
  const std::string code = stage().code;
  give(nodes + "UnlitMaster Color#0:3=@ Alpha#7:1=1 AlphaClipThreshold#8:1=0.5", Format::Legacy);
  EXPECT_EQ(stage().code, code);
  EXPECT_THAT(code, HasSubstr("sin("));
}

TEST_F(Graph, ReadsOnlyTheVertexChannelsThatItNeeds) {
  give("UV .m_OutputChannel=2 >Out:4" + kUnlit);
  EXPECT_EQ(stage(Stage::Vertex).reflection.inputs.size(), 3);  // With the position and the normal.
}

TEST_F(Graph, KeepsLabelsAsText) {
  give(R"(input Vector1 _A '.m_Name="a\" ENDHLSL\n} \\"'; Property _A >Out:1; Sine '.m_Name="*/ \n#error"' In=@ >Out)" +
       kUnlit);
  EXPECT_EQ(built().properties.at(0).label, "a' ENDHLSL } /");
}

TEST_F(Graph, HasAVariantForEachEntryOfAKeyword) {
  give(R"(input Keyword _Q .m_KeywordType=1 .m_KeywordDefinition=1 .m_Value=1
          Keyword _Q >Out#0 Low#4=0.25 High#7=0.75)" +
       kUnlit);
  const std::string entries =
      R"("m_Entries": [{"id": 4, "referenceName": "LOW"}, {"id": 7, "referenceName": "HIGH"}],)";
  files[path].insert(files[path].find("\"m_KeywordType\""), entries);
  EXPECT_THAT(text(), HasSubstr("#pragma multi_compile_local _Q_LOW _Q_HIGH"));
  EXPECT_THAT(stage().code, HasSubstr("0.75"));
  options.variants.pinned = {"_Q_LOW"};
  EXPECT_THAT(stage().code, HasSubstr("0.25"));
}

TEST_F(Graph, NeedsAnUnknownNodeOnlyInTheVariantsThatChooseIt) {
  give("input Keyword _ODD; Mystery >Out; Sine In=@ >Out; Keyword _ODD >Out#0 On#1=@ Off#2=0.75" + kUnlit);
  EXPECT_THAT(stage().code, HasSubstr("0.75"));
  options.variants.pinned = {"_ODD"};
  EXPECT_THAT(messages(), testing::ContainsRegex("in node `Mystery`: .*is not supported"));
}

TEST_F(Graph, CallsSubGraphsToAnyDepthAndDependsOnThem) {
  addAsset('1', "inner.shadersubgraph",
           graphOf("input Vector1 x; Property x >Out:1; Sine In=@ >Out; Mystery >Out; SubGraphOutput A#1:1=@2 B#2:1=@3",
                   Format::Legacy));
  addAsset('2', "outer.shadersubgraph",
           graphOf("input Vector1 y; input Vector1 unused; Property y >Out:1;" + subGraph('1') +
                   "x#5:1=@ >A#1:1 >B#2:1; SubGraphOutput Out#1:1=@"));
  give("Time >Time:1; Mystery >Out;" + subGraph('2') + "y#5:1=@1 unused#6:1=@2 >Out#1:1" + kUnlit);
  EXPECT_THAT(text(), HasSubstr("void SubGraph_Inner(SG_Inputs IN, float in_X, out float out_A)"));
  EXPECT_THAT(stage().code, HasSubstr("sin("));
  EXPECT_THAT(result().dependencies, Contains(EndsWith("inner.shadersubgraph")));
}

TEST_F(Graph, SpecializesASubGraphForItsDropdownsAndConnections) {
  addAsset(
      '1', "choice.shadersubgraph",
      graphOf(
          R"(input Vector1 x; input Dropdown _Mode .m_Entries=[{"id":1,"displayName":"A"},{"id":2,"displayName":"B"}]
                      Property x >Out:1; BranchOnInputConnection Input:PropertyConnectionState=@ Connected=@ NotConnected=0.125 >Out
                      Dropdown _Mode >Out#0 A#1=0.375 B#2=@; SubGraphOutput Out#1:1=@)"));
  const std::string second = subGraph('1') + R"(.m_Dropdowns=["_Mode"] .m_DropdownSelectedEntries=["B"] )";
  give(subGraph('1') + "x#5:1=0 >Out#1:1;" + second + "x#5:1=0 >Out#1:1;" + second +
       "x#5:1=@1 >Out#1:1; Add A=@2 B=@3 >Out" + kUnlit);
  for (const char* result : {"out_Out = 0.375;", "out_Out = 0.125;", "out_Out = in_X;"})
    EXPECT_THAT(text(), HasSubstr(result));
}

TEST_F(Graph, RefusesCycles) {
  addAsset('1', "a.shadersubgraph", graphOf(subGraph('2') + ">Out#1:1; SubGraphOutput Out#1:1=@"));
  addAsset('2', "b.shadersubgraph", graphOf(subGraph('1') + ">Out#1:1; SubGraphOutput Out#1:1=@"));
  give(subGraph('1') + ">Out#1:1" + kUnlit);
  EXPECT_THAT(messages(), HasSubstr("the sub-graph `a.shadersubgraph` uses itself"));

  give("Time >Time#1:1; Sine In=@ >Out" + kUnlit);
  files[path].replace(files[path].find("node0", files[path].find("m_OutputSlot")), 5, "node1");
  EXPECT_THAT(messages(), HasSubstr("in node `Sine`: the slot `Out` depends on its own node"));
}

TEST_F(Graph, IncludesACustomFunctionsFile) {
  addAsset('3', "Code/half.hlsl", "void Halve_half(half a, out half b) {\n b = a / 2; }");
  give("CustomFunction .m_FunctionName=\"Halve\" .m_FunctionSource=\"" + std::string(32, '3') + "\" A:1=1 >B:1" +
       kUnlit);
  EXPECT_THAT(text(), HasSubstr("#include \"../Code/half.hlsl\""));
  EXPECT_THAT(result().dependencies, Contains(EndsWith("half.hlsl")));
  files["game/Assets/Code/half.hlsl"] = "void Halve_float(half a, out half b) {\n b = c; }";
  EXPECT_THAT(messages(), HasSubstr("2: error: unknown name `c`"));
  files.erase("game/Assets/Code/half.hlsl.meta");
  EXPECT_THAT(messages(), HasSubstr("in node `CustomFunction`: cannot read its file: no .meta file has the GUID"));
}

TEST_F(Graph, PointsAtTheLineOfACustomFunctionsString) {
  const std::string node =
      R"(CustomFunction .m_SourceType=1 .m_FunctionName="F" '.m_FunctionBody="B = 1; // \\n\nB += oops;"' >B:1)";
  for (const Format format : {Format::Objects, Format::Legacy}) {
    give(node + (format == Format::Objects ? kUnlit : "; UnlitMaster Color:3=@"), format);
    EXPECT_THAT(messages(), HasSubstr("in line 2 of node `CustomFunction`: unknown name `oops`"));
    EXPECT_THAT(blamed(), testing::StartsWith("B += oops"));
  }
}

TEST_F(Graph, NamesTheNodeAndSlotOfAnError) {
  give("Mystery >Secret" + kUnlit);
  EXPECT_THAT(messages(), HasSubstr("the type of node `Mystery` is not supported, and its slot `Secret` is needed"));
  EXPECT_THAT(blamed(), testing::StartsWith("Mystery\""));
  give("Texture2DAsset >Out:Texture2D; Sine In=@ >Out" + kUnlit);
  EXPECT_THAT(messages(),
              HasSubstr("in node `Sine`: the slot `In` takes a `float`, and is connected to a `UnityTexture2D`"));
  give("Blend .m_BlendMode=99 Base=1 Blend=1 >Out" + kUnlit);
  EXPECT_THAT(messages(), HasSubstr("its setting `m_BlendMode` has the unknown value 99"));
  give(R"(Swizzle .m_SGVersion=1 .convertedMask="z" In=1,2 >Out:1)" + kUnlit);
  EXPECT_THAT(messages(), HasSubstr("in node `Swizzle`: "));
}

TEST_F(Graph, SaysWhatKindOfFileItIs) {
  give("target HDLit");
  EXPECT_THAT(messages(), HasSubstr("the graph is only for HDRP"));
  give("target VFX");
  EXPECT_THAT(messages(), HasSubstr("the graph is only for VFX Graph"));
  give("target HDLit; target UniversalLit");
  EXPECT_EQ(messages(), "");
  files[path].insert(files[path].find("\n\n") + 1, "<<<<<<< HEAD\n");
  EXPECT_THAT(messages(), HasSubstr("merge conflict"));
  files[path] = "{\"m_Nodes\": [";
  EXPECT_THAT(messages(), HasSubstr("ends too soon"));
  files[path = "game/Assets/a.shadersubgraph"] = "{}";
  EXPECT_THAT(messages(), HasSubstr("a sub-graph is no shader"));
}

TEST_F(Graph, IsReadAsEditorsSaveIt) {
  give("Time >Time:1" + kUnlit);
  const std::string clean = text();
  std::string saved = "\xEF\xBB\xBF";
  for (const char c : files[path]) saved += c == '\n' ? "\r\n" : std::string(1, c);
  files[path] = saved;
  EXPECT_EQ(text(), clean);
}

TEST_F(Graph, HasALimitOnDepth) {
  std::string chain = "Time >Time:1";
  for (int i = 0; i < 511; ++i) chain += "; Sine In=@ >Out";
  give(chain + kUnlit);
  EXPECT_EQ(messages(), "");
  give(chain + "; Sine In=@ >Out" + kUnlit);
  EXPECT_THAT(messages(), HasSubstr("more than 512 nodes from the output"));
}

TEST_F(Graph, TakesTheTargetOfItsProjectsPipeline) {
  give("target BuiltInUnlit; target UniversalUnlit");
  EXPECT_THAT(text(), HasSubstr("UniversalPipeline"));
  files["game/Packages/manifest.json"] = R"({"dependencies": {"com.unity.shadergraph": "14.0.8"}})";
  EXPECT_THAT(text(), Not(HasSubstr("UniversalPipeline")));
}

TEST_F(Graph, BuildsValidProgramsForEveryTargetAndUrp) {
  options.targets = {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl, Target::Hlsl, Target::Wgsl};
  for (const char* target :
       {"UniversalLit .m_ClearCoat=true", "UniversalLit .m_AllowMaterialOverride=true", "UniversalUnlit",
        "UniversalSpriteLit", "UniversalSpriteUnlit", "UniversalFullscreen .m_DepthWrite=true", "BuiltInLit",
        "BuiltInLit .m_SurfaceType=1 .m_WorkflowMode=0", "BuiltInUnlit .m_AllowMaterialOverride=true"}) {
    give(
        "Noise UV:UV Scale:1=5 >Out:1; block BaseColor:3=@; block NormalTS:3=@; block Alpha:1=@; block Position:3=@;"
        "target " +
        std::string(target) + " .m_AlphaClip=true");
    for (const char* version : {"10", "12", "14", "17"}) {
      options.urpVersion = version;
      EXPECT_EQ(faultsIn(built()), "") << target << ", URP " << version;
    }
  }
}

}  // namespace
}  // namespace shaderlab::test
