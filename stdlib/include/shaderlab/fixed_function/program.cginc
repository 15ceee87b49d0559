// The programs of a pass that has none of its own. compiler/fixed_function/fixed_function.cpp configures
// them with macros. They use only names that Unity's headers have too.

#include "UnityCG.cginc"

SHADERLAB_UNIFORMS

#include "shaderlab/fixed_function/lighting.cginc"
#include "shaderlab/fixed_function/stages.cginc"
#include "shaderlab/fixed_function/fog.cginc"

struct shaderlab_Varyings {
    float4 position : SV_POSITION;
    half4 primary : COLOR0;
    half4 secondary : COLOR1;  // The separate highlight, and the fog factor.
#define SHADERLAB_DECLARE(index, coordinates, lookUp, constantColor, combined) float4 stage##index : TEXCOORD##index;
    SHADERLAB_STAGES(SHADERLAB_DECLARE)
};

shaderlab_Varyings shaderlab_Vertex(appdata_full v) {
    UNITY_SETUP_INSTANCE_ID(v);
    float3 viewPosition = UnityObjectToViewPos(v.vertex);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal));
    half4 color = SHADERLAB_COLOR;
    half3 highlight = 0;
#ifdef SHADERLAB_LIGHTING
    if (SHADERLAB_LIGHTING) color = shaderlab_LightVertex(v, viewPosition, viewNormal, highlight);
    if (!SHADERLAB_SEPARATE_SPECULAR) {
        color.rgb += highlight;
        highlight = 0;
    }
#endif
    shaderlab_Varyings result;
    result.position = UnityObjectToClipPos(v.vertex);
    result.primary = saturate(color);
    result.secondary = saturate(half4(highlight, shaderlab_Clarity(length(viewPosition))));
#define SHADERLAB_PLACE(index, coordinates, lookUp, constantColor, combined) result.stage##index = coordinates;
    SHADERLAB_STAGES(SHADERLAB_PLACE)
    return result;
}

#ifdef SHADERLAB_ALPHA_TEST
// `comparison` is one of Unity's CompareFunction numbers. Less one, its bits are less, equal and greater.
bool shaderlab_Passes(int comparison, float alpha, float reference) {
    return comparison == 0 || ((comparison - 1) & (alpha < reference ? 1 : alpha == reference ? 2 : 4)) != 0;
}
#endif

half4 shaderlab_Fragment(shaderlab_Varyings fragment) : SV_Target {
    half4 primary = fragment.primary, previous = primary, texel, fixedColor;
#define SHADERLAB_COMBINE(index, coordinates, lookUp, constantColor, combined) \
    { \
        float4 at = fragment.stage##index; \
        texel = lookUp; \
        fixedColor = constantColor; \
        previous = combined; \
    }
    SHADERLAB_STAGES(SHADERLAB_COMBINE)
#ifdef SHADERLAB_ALPHA_TEST
    if (!shaderlab_Passes(SHADERLAB_ALPHA_TEST, previous.a, SHADERLAB_ALPHA_REFERENCE)) discard;
#endif
    previous.rgb += fragment.secondary.rgb;
#ifdef SHADERLAB_FOGGED
    previous.rgb = lerp((SHADERLAB_FOG_COLOR).rgb, previous.rgb, fragment.secondary.a);
#endif
    return previous;
}
