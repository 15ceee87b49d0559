// What many examples share, so that each shows only its own technique.
#ifndef EXAMPLES_COMMON_INCLUDED
#define EXAMPLES_COMMON_INCLUDED

#include "UnityCG.cginc"
#include "Lighting.cginc"

// Positions and directions are in world space.
struct v2f {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    float3 worldPos : TEXCOORD1;
    float3 normal : TEXCOORD2;
    float3 tangent : TEXCOORD3;
    float3 bitangent : TEXCOORD4;
    fixed4 color : COLOR;
};

v2f vert(appdata_full v) {
    v2f o;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.uv = v.texcoord.xy;
    o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
    o.normal = UnityObjectToWorldNormal(v.normal);
    o.tangent = UnityObjectToWorldDir(v.tangent.xyz);
    // Mirrored UVs and a mirroring transform each turn the bitangent round.
    o.bitangent = cross(o.normal, o.tangent) * v.tangent.w * unity_WorldTransformParams.w;
    o.color = v.color;
    return o;
}

// Its rows are the tangent, bitangent and normal: mul(v, TBN(i)) leaves tangent space, and mul(TBN(i), v) enters it.
float3x3 TBN(v2f i) { return float3x3(normalize(i.tangent), normalize(i.bitangent), normalize(i.normal)); }

float3 ToEye(v2f i) { return normalize(_WorldSpaceCameraPos - i.worldPos); }

// 0 where the surface faces the eye, and 1 at its silhouette.
float Grazing(v2f i) { return 1 - saturate(dot(normalize(i.normal), ToEye(i))); }

// The main light and the ambient light on a matte surface. Only a ForwardBase pass is given them.
fixed3 MatteLight(float3 normal) {
    normal = normalize(normal);
    return _LightColor0.rgb * saturate(dot(normal, _WorldSpaceLightPos0.xyz)) + ShadeSH9(float4(normal, 1));
}

#endif
