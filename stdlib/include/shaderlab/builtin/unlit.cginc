// The Unlit family. SHADERLAB_PLAIN draws _Color, and the others _MainTex.

#include "UnityCG.cginc"

sampler2D _MainTex;
float4 _MainTex_ST, _Color;
float _Cutoff;

struct Fragment {
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
};

Fragment place(appdata_img vertex) {
    UNITY_SETUP_INSTANCE_ID(vertex);
    Fragment result;
    result.uv = TRANSFORM_TEX(vertex.texcoord, _MainTex);
    result.position = UnityObjectToClipPos(vertex.vertex);
    UNITY_TRANSFER_FOG(result, result.position);
    return result;
}

half4 shade(Fragment fragment) : SV_Target {
#ifdef SHADERLAB_PLAIN
    half4 color = _Color;
#else
    half4 color = tex2D(_MainTex, fragment.uv);
#endif
#if defined(SHADERLAB_CUTOUT)
    clip(color.a - _Cutoff);
#elif !defined(SHADERLAB_BLENDED)
    color.a = 1;
#endif
    UNITY_APPLY_FOG(fragment.fogCoord, color);
    return color;
}
