#include <gmock/gmock.h>
#include <shaderlab/shaderlab.h>

#include <array>
#include <cstring>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr float kIdentity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
constexpr shaderlab_file kFiles[] = {{"/a.shader", R"(Shader "A" {
  Properties { _Color ("", Color) = (0.5, 1, 0, 1) [Toggle(LIT)] _Lit ("", Float) = 0 _Cull ("", Float) = 2 _Tex ("", 2D) = "bump" {} }
  SubShader { Pass { Name "MAIN" Cull [_Cull] Blend SrcAlpha One
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma shader_feature LIT
    #include "code.cginc"
    ENDCG
  } } })"},
                                     {"/code.cginc", R"(float4 _Color, _Global[2]; sampler2D _Tex;
    float4 vert(float4 p : POSITION, float4 c : COLOR) : SV_POSITION { return mul(unity_ObjectToWorld, p) + c; }
    #ifdef LIT
    float4 frag() : SV_Target { return _Global[1]; }
    #else
    float4 frag() : SV_Target { return _Color * tex2D(_Tex, 0) * SCALE; }
    #endif)"},
                                     {}};
constexpr const char* kDefines[] = {"SCALE=2", nullptr};
constexpr const char* kToggles[] = {"toggles", nullptr};

std::array<float, 4> vectorAt(const shaderlab_block& block, std::size_t offset) {
  std::array<float, 4> vector;
  std::memcpy(vector.data(), static_cast<const char*>(block.data) + offset, sizeof vector);
  return vector;
}

class CApi : public testing::Test {
 protected:
  void load(shaderlab_options options, uint32_t target = SHADERLAB_SPIRV) {
    options.defines = kDefines;
    options.files = kFiles;
    ASSERT_EQ(shaderlab_compile("/a.shader", &options, &result), SHADERLAB_OK) << shaderlab_last_error();
    ASSERT_EQ(shaderlab_shader_unpack(result->package, result->package_size, target, &shader), SHADERLAB_OK);
    ASSERT_EQ(shaderlab_material_create(shader, &material), SHADERLAB_OK);
    ASSERT_EQ(shaderlab_context_create(shader, &context), SHADERLAB_OK);
  }
  shaderlab_status prepare(const float* matrix = kIdentity) {
    return shaderlab_prepare_draw(context, material, 0, matrix, &draw);
  }
  void TearDown() override {
    shaderlab_result_free(result);
    shaderlab_shader_free(shader);
    shaderlab_material_free(material);
    shaderlab_context_free(context);
  }

  const shaderlab_result* result = nullptr;
  const shaderlab_shader* shader = nullptr;
  shaderlab_material* material = nullptr;
  shaderlab_context* context = nullptr;
  shaderlab_draw draw = {};
};

TEST_F(CApi, IncludesCanBeConfined) {
  const char* folders[] = {"/elsewhere", nullptr};
  const shaderlab_options options = {
      .flags = SHADERLAB_CONFINE, .include_folders = folders, .defines = kDefines, .files = kFiles};
  EXPECT_EQ(shaderlab_compile("/a.shader", &options, &result), SHADERLAB_COMPILE_ERROR);
  EXPECT_THAT(shaderlab_last_error(), HasSubstr("in the allowed folders"));
  shaderlab_result_free(result);
  folders[0] = "/";
  EXPECT_EQ(shaderlab_compile("/a.shader", &options, &result), SHADERLAB_OK);
}

TEST_F(CApi, ADrawHasCodeStateAndFilledSlots) {
  ASSERT_NO_FATAL_FAILURE(load({.bindings = SHADERLAB_SDL3}));
  EXPECT_THAT(std::vector<std::string>(result->dependencies, result->dependencies + result->dependency_count),
              ElementsAre("/a.shader", "/code.cginc"));
  ASSERT_EQ(shader->pass_count, 1);
  EXPECT_STREQ(shader->passes[0].name, "MAIN");
  EXPECT_STREQ(shader->passes[0].light_mode, "Always");
  const char* manifest = nullptr;
  ASSERT_EQ(shaderlab_shader_manifest(shader, &manifest), SHADERLAB_OK);
  EXPECT_THAT(manifest, HasSubstr("\"_Color\""));
  shaderlab_shader_free(std::exchange(shader, nullptr));

  const float moved[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 7, 8, 9, 1};
  shaderlab_material_set_float(material, "_Cull", 1);
  ASSERT_EQ(prepare(moved), SHADERLAB_OK);
  ASSERT_EQ(draw.stage_count, 2);
  const shaderlab_stage &vertex = draw.stages[0], &fragment = draw.stages[1];
  EXPECT_EQ(*static_cast<const uint32_t*>(vertex.code), 0x07230203);
  EXPECT_THAT(vectorAt(vertex.blocks[0], 48), ElementsAre(7, 8, 9, 1));
  EXPECT_THAT(vectorAt(fragment.blocks[0], 0), ElementsAre(testing::FloatNear(0.214F, 1e-3F), 1, 0, 1));
  EXPECT_EQ(fragment.blocks[0].set, 3);
  EXPECT_EQ(draw.state.cull, 1);
  EXPECT_EQ(draw.state.depth_test, 7);  // GEqual, as Z is reversed.
  EXPECT_EQ(draw.state.targets[0].src_color, 5);
  EXPECT_STREQ(draw.attributes[1].semantic, "COLOR0");
  EXPECT_THAT(draw.attributes[1].missing, ElementsAre(1, 1, 1, 1));

  shaderlab_image image;
  ASSERT_EQ(shaderlab_builtin_image(context, fragment.resources[0].builtin, fragment.resources[0].shape, &image),
            SHADERLAB_OK);
  EXPECT_THAT(std::vector(image.texels, image.texels + 4), ElementsAre(0.5F, 0.5F, 1, 1));
  const shaderlab_texture texture = {42, 8, 8};
  shaderlab_material_set_texture(material, "_Tex", &texture);
  ASSERT_EQ(prepare(), SHADERLAB_OK);
  EXPECT_EQ(draw.stages[1].resources[0].handle, 42);
}

TEST_F(CApi, OptionsReachTheCodeAndAToggleChoosesItsVariant) {
  ASSERT_NO_FATAL_FAILURE(
      load({.targets = 1 << SHADERLAB_ESSL, .flags = SHADERLAB_REVERSED_Z, .essl_version = 310, .vary = kToggles},
           SHADERLAB_ESSL));
  EXPECT_EQ(shader->far_depth, 0);
  const float global[8] = {0, 0, 0, 0, 1, 2, 3, 4};
  shaderlab_context_set_array(context, "_Global", global, 4, 2);
  shaderlab_material_set_float(material, "_Lit", 1);
  ASSERT_EQ(prepare(), SHADERLAB_OK);
  EXPECT_THAT(static_cast<const char*>(draw.stages[1].code), testing::StartsWith("#version 310 es"));
  EXPECT_THAT(vectorAt(draw.stages[1].blocks[0], 16), ElementsAre(1, 2, 3, 4));
}

TEST_F(CApi, ErrorsInTheShaderComeAsData) {
  const shaderlab_options options = {.files = kFiles};
  ASSERT_EQ(shaderlab_compile("/a.shader", &options, &result), SHADERLAB_COMPILE_ERROR);
  EXPECT_EQ(result->package, nullptr);
  ASSERT_EQ(result->diagnostic_count, 1);
  EXPECT_STREQ(result->diagnostics[0].file, "code.cginc");
  EXPECT_EQ(result->diagnostics[0].line, 6);
  EXPECT_THAT(result->diagnostics[0].notes, HasSubstr("a.shader:8: "));
  EXPECT_THAT(shaderlab_last_error(), HasSubstr("`SCALE`"));
}

TEST_F(CApi, NoFailureIsAnException) {
  ASSERT_NO_FATAL_FAILURE(load({}));
  const shaderlab_shader* other = shader;
  EXPECT_EQ(shaderlab_shader_load("no such package", SHADERLAB_SPIRV, &other), SHADERLAB_FAILED);
  EXPECT_EQ(other, nullptr);
  EXPECT_THAT(shaderlab_last_error(), HasSubstr("no such package"));
  EXPECT_EQ(shaderlab_shader_unpack(result->package, result->package_size - 1, SHADERLAB_SPIRV, &other),
            SHADERLAB_FAILED);
  EXPECT_EQ(shaderlab_shader_unpack(result->package, result->package_size, SHADERLAB_MSL, &other), SHADERLAB_FAILED);
  EXPECT_EQ(shaderlab_shader_unpack(result->package, result->package_size, 99, &other), SHADERLAB_WRONG_CALL);
  EXPECT_EQ(shaderlab_material_set_float(material, nullptr, 1), SHADERLAB_WRONG_CALL);
  EXPECT_EQ(shaderlab_material_set_array(material, "_A", kIdentity, 3, 1), SHADERLAB_WRONG_CALL);
  EXPECT_EQ(shaderlab_prepare_draw(context, material, 1, kIdentity, &draw), SHADERLAB_WRONG_CALL);
  const shaderlab_camera camera = {};
  EXPECT_EQ(shaderlab_context_set_camera(context, &camera), SHADERLAB_WRONG_CALL);
  const shaderlab_result* none = nullptr;
  for (const shaderlab_options& options : {shaderlab_options{.targets = 64},
                                           {.variants = 3},
                                           {.flags = SHADERLAB_GAMMA | SHADERLAB_LINEAR},
                                           {.glsl_version = 331}})
    EXPECT_EQ(shaderlab_compile("/a.shader", &options, &none), SHADERLAB_WRONG_CALL);

  shaderlab_material_set_keyword(material, "LIT", true);
  EXPECT_EQ(prepare(), SHADERLAB_FAILED);
  EXPECT_THAT(shaderlab_last_error(), HasSubstr("LIT"));
}

}  // namespace
