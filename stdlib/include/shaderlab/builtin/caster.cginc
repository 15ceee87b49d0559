// The ShadowCaster pass that most shaders borrow through Fallback. SHADERLAB_CUTOUT gives it holes.

#include "UnityCG.cginc"

#ifdef SHADERLAB_CUTOUT
sampler2D _MainTex;
float4 _MainTex_ST, _Color;
float _Cutoff;
#endif

struct Fragment {
    V2F_SHADOW_CASTER;
#ifdef SHADERLAB_CUTOUT
    float2 uv : TEXCOORD1;
#endif
};

Fragment place(appdata_base v) {
    UNITY_SETUP_INSTANCE_ID(v);
    Fragment result;
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(result)
#ifdef SHADERLAB_CUTOUT
    result.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
#endif
    return result;
}

float4 shade(Fragment fragment) : SV_Target {
#ifdef SHADERLAB_CUTOUT
    clip(_Color.a * tex2D(_MainTex, fragment.uv).a - _Cutoff);
#endif
    SHADOW_CASTER_FRAGMENT(fragment)
}
