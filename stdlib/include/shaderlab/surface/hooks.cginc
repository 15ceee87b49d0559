// The shader's own types and functions under fixed names. Parameters are prefixed here, so that none
// can hide a name of the shader's.

typedef SHADERLAB_VERTEX_TYPE shaderlab_Attributes;
typedef SHADERLAB_INPUT_TYPE shaderlab_Input;
typedef SHADERLAB_OUTPUT_TYPE shaderlab_Surface;

// Uniforms that the shader implies, but does not declare.
SHADERLAB_TILINGS
#ifdef SHADERLAB_DECLARES_CUTOFF
half SHADERLAB_ALPHA_TEST;
#endif

void shaderlab_ModifyVertex(inout shaderlab_Attributes shaderlab_vertex, inout shaderlab_Input shaderlab_input) {
#if defined(SHADERLAB_VERTEX_FILLS_INPUT)
    SHADERLAB_VERTEX_FUNCTION(shaderlab_vertex, shaderlab_input);
#elif defined(SHADERLAB_VERTEX_FUNCTION)
    SHADERLAB_VERTEX_FUNCTION(shaderlab_vertex);
#endif
}

// A custom output struct may leave out members that its model does not read.
#ifdef SHADERLAB_HAS_Albedo
#define SHADERLAB_ALBEDO(surface) (half3)surface.Albedo
#else
#define SHADERLAB_ALBEDO(surface) half3(0, 0, 0)
#endif
#ifdef SHADERLAB_HAS_Emission
#define SHADERLAB_EMISSION(surface) (half3)surface.Emission
#else
#define SHADERLAB_EMISSION(surface) half3(0, 0, 0)
#endif
#ifdef SHADERLAB_HAS_Alpha
#define SHADERLAB_ALPHA(surface) (half)surface.Alpha
#else
#define SHADERLAB_ALPHA(surface) 1
#endif

void shaderlab_DescribeSurface(inout shaderlab_Input shaderlab_input, inout shaderlab_Surface shaderlab_surface) {
    SHADERLAB_SURFACE_FUNCTION(shaderlab_input, shaderlab_surface);
#ifdef SHADERLAB_ALPHA_TEST
    clip(SHADERLAB_ALPHA(shaderlab_surface) - SHADERLAB_ALPHA_TEST);
#endif
}

#ifdef SHADERLAB_FINAL_COLOR
void shaderlab_FinalColor(shaderlab_Input shaderlab_input, shaderlab_Surface shaderlab_surface,
                          inout half4 shaderlab_color) {
    SHADERLAB_FINAL_COLOR(shaderlab_input, shaderlab_surface, shaderlab_color);
}
#endif

#ifdef SHADERLAB_FINAL_GBUFFER
void shaderlab_FinalGBuffer(shaderlab_Input shaderlab_input, shaderlab_Surface shaderlab_surface,
                            inout half4 shaderlab_0, inout half4 shaderlab_1, inout half4 shaderlab_2,
                            inout half4 shaderlab_3) {
    SHADERLAB_FINAL_GBUFFER(shaderlab_input, shaderlab_surface, shaderlab_0, shaderlab_1, shaderlab_2, shaderlab_3);
}
#endif

#ifdef SHADERLAB_TESSELLATED
float4 shaderlab_EdgeFactors(shaderlab_Attributes shaderlab_0, shaderlab_Attributes shaderlab_1,
                             shaderlab_Attributes shaderlab_2) {
#ifdef SHADERLAB_TESSELLATE_TAKES_CORNERS
    return SHADERLAB_TESSELLATE(shaderlab_0, shaderlab_1, shaderlab_2);
#else
    return SHADERLAB_TESSELLATE();
#endif
}
#endif
