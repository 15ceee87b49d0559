// The fragment program of the Meta pass.

half4 shaderlab_Fragment(SHADERLAB_FRAGMENT_PARAMETERS) : SV_Target {
    SHADERLAB_RUN_SURFACE;
    UnityMetaInput meta = (UnityMetaInput)0;
    meta.Emission = SHADERLAB_EMISSION(surface);
    meta.Albedo = SHADERLAB_ALBEDO(surface);
#ifdef EDITOR_VISUALIZATION
    meta.VizUV = fragment.shownUV;
    meta.LightCoord = mul(unity_EditorViz_WorldToLight, float4(fragment.worldPosition, 1));
#endif
    return UnityMetaFragment(meta);
}
