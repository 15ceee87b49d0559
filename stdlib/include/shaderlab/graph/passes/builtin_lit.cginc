// A lit graph as a surface shader's two functions.

#define SG_SURFACE_SHADER
#define SG_Carried Input
// The light maps and normals of a surface shader read these.
#define SG_NEEDS_UV1
#define SG_NEEDS_UV2
#if defined(_NORMAL_DROPOFF_OS) || defined(_NORMAL_DROPOFF_WS)
#define SG_NEEDS_TANGENT
#endif
#include "shaderlab/graph/mesh.hlsl"

void SG_VertexProgram(inout SG_Attributes mesh, out Input carried) { carried = SG_RunVertex(mesh); }

#ifdef _SPECULAR_SETUP
#define SG_Output SurfaceOutputStandardSpecular
#else
#define SG_Output SurfaceOutputStandard
#endif

void SG_SurfaceProgram(Input carried, inout SG_Output result) {
    SG_Inputs IN = SG_InputsAt(carried, carried.facing > 0);
    SG_Surface surface = SG_RunSurface(IN);
    result.Albedo = surface.BaseColor;
#ifdef _SPECULAR_SETUP
    result.Specular = surface.Specular;
#else
    result.Metallic = saturate(surface.Metallic);
#endif
#if defined(_NORMAL_DROPOFF_TS)
    result.Normal = surface.NormalTS;
#elif defined(_NORMAL_DROPOFF_OS) || defined(_NORMAL_DROPOFF_WS)
    result.Normal = SG_NormalToTangent(SG_WorldNormal(IN, surface), IN);
#endif
    result.Smoothness = saturate(surface.Smoothness);
    result.Occlusion = surface.Occlusion;
    result.Emission = surface.Emission;
    result.Alpha = saturate(SG_OutputAlpha(surface.Alpha));
}
