// URP's Meta pass, which tells the light mapper a surface's colours.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MetaInput.hlsl"

#define SG_NEEDS_UV1
#define SG_NEEDS_UV2
#define SG_PLACE(mesh, carried) \
    MetaVertexPosition(mesh.vertex, mesh.texcoord1.xy, mesh.texcoord2.xy, unity_LightmapST, unity_DynamicLightmapST)
#include "shaderlab/graph/passes/urp_mesh.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel) : SV_Target {
    SG_Surface surface = SG_RunSurface(SG_BeginFragment(pixel, true));
    MetaInput colors = (MetaInput)0;
    colors.Albedo = surface.BaseColor;
    colors.Emission = surface.Emission;
    return MetaFragment(colors);
}
