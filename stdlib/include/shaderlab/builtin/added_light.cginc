// The pass that adds vertex lighting over the BASE pass of the Reflective family.

#include "UnityCG.cginc"

sampler2D _MainTex;
float4 _MainTex_ST, _Color;

struct Fragment {
    float4 position : SV_POSITION;
    half3 light : COLOR;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
};

Fragment place(appdata_base vertex) {
    UNITY_SETUP_INSTANCE_ID(vertex);
    Fragment result;
    result.light = _Color.rgb * ShadeVertexLightsFull(vertex.vertex, vertex.normal, 4, true);
    result.uv = TRANSFORM_TEX(vertex.texcoord, _MainTex);
    result.position = UnityObjectToClipPos(vertex.vertex);
    UNITY_TRANSFER_FOG(result, result.position);
    return result;
}

half4 shade(Fragment fragment) : SV_Target {
    half4 color = half4(fragment.light * tex2D(_MainTex, fragment.uv).rgb, 1);
    UNITY_APPLY_FOG_COLOR(fragment.fogCoord, color, half4(0, 0, 0, 0));
    return color;
}
