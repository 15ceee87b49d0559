// The surface function of the Legacy and Mobile families. Each shader defines the features it has.

sampler2D _MainTex, _BumpMap, _ParallaxMap, _Illum, _Detail, _DecalTex;
samplerCUBE _Cube;
half4 _ReflectColor;
half _Shininess, _Parallax, _Emission;
#ifdef SHADERLAB_MOBILE
static const half4 _Color = 1;
#else
half4 _Color;
#endif

struct Input {
    float2 uv_MainTex;
#if defined(SHADERLAB_BUMPED) && !defined(SHADERLAB_MOBILE)
    float2 uv_BumpMap;
#endif
#ifdef SHADERLAB_PARALLAX
    float3 viewDir;
#endif
#ifdef SHADERLAB_GLOWING
    float2 uv_Illum;
#endif
#ifdef SHADERLAB_DETAIL
    float2 uv_Detail;
#endif
#ifdef SHADERLAB_DECAL
    float2 uv_DecalTex;
#endif
#ifdef SHADERLAB_REFLECTIVE
    float3 worldRefl;
    INTERNAL_DATA
#endif
};

void shade(Input fragment, inout SurfaceOutput surface) {
#ifdef SHADERLAB_PARALLAX
    float2 shift = ParallaxOffset(tex2D(_ParallaxMap, fragment.uv_BumpMap).a, _Parallax, fragment.viewDir);
#else
    float2 shift = 0;
#endif
    half4 texel = tex2D(_MainTex, fragment.uv_MainTex + shift);
#ifdef SHADERLAB_DECAL
    half4 decal = tex2D(_DecalTex, fragment.uv_DecalTex);
    texel.rgb = lerp(texel.rgb, decal.rgb, decal.a);
#endif
#ifdef SHADERLAB_DETAIL
    texel.rgb *= unity_ColorSpaceDouble.rgb * tex2D(_Detail, fragment.uv_Detail).rgb;
#endif
    surface.Albedo = _Color.rgb * texel.rgb;
    surface.Alpha = _Color.a * texel.a;
    surface.Specular = _Shininess;
    surface.Gloss = texel.a;
#if defined(SHADERLAB_BUMPED) && defined(SHADERLAB_MOBILE)
    surface.Normal = UnpackNormal(tex2D(_BumpMap, fragment.uv_MainTex));
#elif defined(SHADERLAB_BUMPED)
    surface.Normal = UnpackNormal(tex2D(_BumpMap, fragment.uv_BumpMap + shift));
#endif
#ifdef SHADERLAB_GLOWING
    surface.Emission = surface.Albedo * tex2D(_Illum, fragment.uv_Illum + shift).a;
#ifdef UNITY_PASS_META
    surface.Emission *= _Emission;
#endif
#endif
#ifdef SHADERLAB_REFLECTIVE
    half4 mirrored = texel.a * _ReflectColor * texCUBE(_Cube, WorldReflectionVector(fragment, surface.Normal));
    surface.Emission = mirrored.rgb;
    surface.Alpha = mirrored.a;
#endif
}

// BlinnPhong with a white highlight, for `halfasview`.
half4 LightingMobileBlinnPhong(SurfaceOutput surface, half3 toLight, half3 halfway, half share) {
    half2 cosines = max(half2(dot(surface.Normal, toLight), dot(surface.Normal, halfway)), 0);
    half3 reflected = surface.Albedo * cosines.x + surface.Gloss * pow(cosines.y, 128 * surface.Specular);
    return half4(share * reflected * _LightColor0.rgb, 1);
}
