// The unlit BASE pass of the Reflective family. SHADERLAB_BUMPED adds a normal map and ambient light.

#include "UnityCG.cginc"

sampler2D _MainTex, _BumpMap;
samplerCUBE _Cube;
float4 _MainTex_ST, _BumpMap_ST, _ReflectColor;

struct Fragment {
    float4 position : SV_POSITION;
    float4 uv : TEXCOORD0;
    float3 fromEye : TEXCOORD1;
    float3 normal : TEXCOORD2;
    float4 tangent : TEXCOORD3;
    UNITY_FOG_COORDS(4)
};

Fragment place(appdata_tan vertex) {
    UNITY_SETUP_INSTANCE_ID(vertex);
    Fragment result;
    result.uv = float4(TRANSFORM_TEX(vertex.texcoord, _MainTex), TRANSFORM_TEX(vertex.texcoord, _BumpMap));
    result.fromEye = -WorldSpaceViewDir(vertex.vertex);
    result.normal = UnityObjectToWorldNormal(vertex.normal);
    result.tangent = float4(UnityObjectToWorldDir(vertex.tangent.xyz), vertex.tangent.w);
    result.position = UnityObjectToClipPos(vertex.vertex);
    UNITY_TRANSFER_FOG(result, result.position);
    return result;
}

half4 shade(Fragment fragment) : SV_Target {
    half4 texel = tex2D(_MainTex, fragment.uv.xy);
    half4 color = half4(0, 0, 0, 1);
    float3 normal = fragment.normal;
#ifdef SHADERLAB_BUMPED
    float3x3 frame = float3x3(fragment.tangent.xyz, cross(normal, fragment.tangent.xyz) * fragment.tangent.w, normal);
    normal = mul(UnpackNormal(tex2D(_BumpMap, fragment.uv.zw)), frame);
    color.rgb = texel.rgb * UNITY_LIGHTMODEL_AMBIENT.rgb;
#endif
    color.rgb += texel.a * _ReflectColor.rgb * texCUBE(_Cube, reflect(fragment.fromEye, normal)).rgb;
    UNITY_APPLY_FOG(fragment.fogCoord, color);
    return color;
}
