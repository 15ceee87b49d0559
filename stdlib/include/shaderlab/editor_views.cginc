// The Meta pass with EDITOR_VISUALIZATION: scene views that check materials and show baked data.

// Values of unity_VisualizationMode.
#define EDITORVIZ_SHOWLIGHTMASK 3
#define EDITORVIZ_TEXTURE 2
#define EDITORVIZ_PBR_VALIDATION_METALSPECULAR 1
#define EDITORVIZ_PBR_VALIDATION_ALBEDO 0

// The texture on show, how to read it, and the light whose mask it is.
sampler2D unity_EditorViz_Texture, unity_EditorViz_LightTexture, unity_EditorViz_LightTextureB;
half4 unity_EditorViz_Texture_ST, unity_EditorViz_Decode_HDR, unity_EditorViz_ColorMul, unity_EditorViz_ColorAdd;
float4x4 unity_EditorViz_WorldToLight;
half unity_EditorViz_Exposure;
bool unity_EditorViz_ConvertToLinearSpace;
int unity_EditorViz_UVIndex;  // In the light-mask view, the kind of light: directional, point or spot.

// The marks for values out of range, and the range that albedo is checked against.
half4 unity_MaterialValidatePureMetalColor = half4(1, 1, 0, 0);
half4 unity_MaterialValidateHighColor = half4(0, 0, 1, 0);
half4 unity_MaterialValidateLowColor = half4(1, 0, 0, 0);
int _CheckAlbedo, _CheckPureMetal;
half4 _AlbedoCompareColor;
half _AlbedoMinLuminance, _AlbedoMaxLuminance = 1, _AlbedoHueTolerance = 0.1, _AlbedoSaturationTolerance = 0.1;

#define SHADERLAB_LEAST_METAL 0.45

float2 shaderlab_HueAndSaturation(half3 color) {
    half top = max(color.r, max(color.g, color.b));
    half range = top - min(color.r, min(color.g, color.b));
    if (range == 0) return 0;
    half3 sixths = half3(0, 2, 4) + (color.gbr - color.brg) / range;
    return float2((top == color.r ? sixths.r : top == color.g ? sixths.g : sixths.b) / 6, range / top);
}

half4 shaderlab_CheckAlbedo(half3 painted, half3 albedo, bool metal) {
    half grey = LinearRgbToLuminance(albedo);
    half level = _CheckAlbedo ? grey : dot(albedo, 0.3333);
    if (_CheckPureMetal && metal && level != 0) return unity_MaterialValidatePureMetalColor;
    if (level < (_CheckAlbedo ? _AlbedoMinLuminance : metal ? 0 : 0.012)) return unity_MaterialValidateLowColor;
    if (level > (_CheckAlbedo ? _AlbedoMaxLuminance : 0.9)) return unity_MaterialValidateHighColor;
    if (_CheckAlbedo) {
        float2 excess = shaderlab_HueAndSaturation(painted) - shaderlab_HueAndSaturation(_AlbedoCompareColor.rgb);
        float2 tolerance = float2(_AlbedoHueTolerance, _AlbedoSaturationTolerance);
        if (any(excess < -tolerance)) return unity_MaterialValidateLowColor;
        if (any(excess > tolerance)) return unity_MaterialValidateHighColor;
    }
    return half4(grey.xxx, 0);
}

half4 shaderlab_CheckSpecular(half3 albedo, half reflectivity) {
    if (reflectivity < SHADERLAB_LEAST_METAL) return unity_MaterialValidateLowColor;
    if (reflectivity > 1) return unity_MaterialValidateHighColor;
    if (_CheckPureMetal && any(albedo)) return unity_MaterialValidatePureMetalColor;
    return half4(LinearRgbToLuminance(albedo).xxx, 1);
}

half4 shaderlab_ShowTexture(half4 texel) {
    if (unity_EditorViz_Decode_HDR.x > 0) texel = half4(DecodeHDR(texel, unity_EditorViz_Decode_HDR), 1);
    if (unity_EditorViz_ConvertToLinearSpace) texel.rgb = LinearToGammaSpace(texel.rgb);
    return (texel * unity_EditorViz_ColorMul + unity_EditorViz_ColorAdd) * exp2(unity_EditorViz_Exposure);
}

half4 shaderlab_ShowLightMask(half4 texel, float4 at) {
    half mask = dot(texel, unity_EditorViz_ColorMul);
    half share = unity_EditorViz_UVIndex == 0 ? 1 : tex2D(unity_EditorViz_LightTexture, dot(at.xyz, at.xyz).xx).r;
    if (unity_EditorViz_UVIndex == 2) share *= (at.z > 0) * tex2D(unity_EditorViz_LightTextureB, 0.5 + at.xy / at.w).a;
    if (mask == 0 || share < 0.001) discard;
    return unity_EditorViz_ColorAdd * half4(mask.xxx, 1);
}

// The views are drawn from the camera.
float4 UnityMetaVertexPosition(float4 vertex, float2 bakedUV, float2 liveUV, float4 bakedTiling, float4 liveTiling) {
    return UnityObjectToClipPos(vertex);
}

// The colour of the current view.
half4 UnityMetaFragment(UnityMetaInput surface) {
    half3 albedo = IsGammaSpace() ? GammaToLinearSpace(surface.Albedo) : surface.Albedo;
    half reflectivity = dot(IsGammaSpace() ? GammaToLinearSpace(surface.SpecularColor) : surface.SpecularColor, 0.3333);
    half4 texel = tex2D(unity_EditorViz_Texture, surface.VizUV);
    if (unity_VisualizationMode == EDITORVIZ_TEXTURE) return shaderlab_ShowTexture(texel);
    if (unity_VisualizationMode == EDITORVIZ_SHOWLIGHTMASK) return shaderlab_ShowLightMask(texel, surface.LightCoord);
    if (unity_VisualizationMode == EDITORVIZ_PBR_VALIDATION_METALSPECULAR)
        return shaderlab_CheckSpecular(albedo, reflectivity);
    return shaderlab_CheckAlbedo(surface.Albedo, albedo, reflectivity >= SHADERLAB_LEAST_METAL);
}
