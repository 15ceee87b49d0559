// The programs of the default sprite shader.
#ifndef UNITY_SPRITES_INCLUDED
#define UNITY_SPRITES_INCLUDED

#include "UnityCG.cginc"

sampler2D _MainTex, _AlphaTex;
fixed4 _Color;
float _EnableExternalAlpha;  // 1 to take alpha from the red of _AlphaTex.

// The sprite renderer's tint, and -1 on each axis that it mirrors.
#ifndef UNITY_INSTANCING_ENABLED
fixed2 _Flip;
fixed4 _RendererColor;
#else
UNITY_INSTANCING_BUFFER_START(PerDrawSprite)
    fixed4 unity_SpriteRendererColorArray;
    fixed2 unity_SpriteFlipArray;
UNITY_INSTANCING_BUFFER_END(PerDrawSprite)
#define _Flip SHADERLAB_INSTANCED(PerDrawSprite, unity_SpriteFlipArray)
#define _RendererColor SHADERLAB_INSTANCED(PerDrawSprite, unity_SpriteRendererColorArray)
#endif

// A corner of a sprite.
struct appdata_t {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What SpriteVert hands on.
struct v2f {
    float4 vertex : SV_POSITION;
    fixed4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

// Mirrors a corner.
float4 UnityFlipSprite(float3 corner, fixed2 mirror) { return float4(corner * float3(mirror, 1), 1); }

// The sprite's texel.
fixed4 SampleSpriteTexture(float2 uv) {
    fixed4 texel = tex2D(_MainTex, uv);
#ifdef ETC1_EXTERNAL_ALPHA
    texel.a = lerp(texel.a, tex2D(_AlphaTex, uv).r, _EnableExternalAlpha);
#endif
    return texel;
}

// The vertex program.
v2f SpriteVert(appdata_t corner) {
    UNITY_SETUP_INSTANCE_ID(corner);
    float4 position = UnityObjectToClipPos(UnityFlipSprite(corner.vertex.xyz, _Flip));
#ifdef PIXELSNAP_ON
    position = UnityPixelSnap(position);
#endif
    v2f result = {position, corner.color * _Color * _RendererColor, corner.texcoord};
    return result;
}

// The fragment program; its colour is multiplied by alpha.
fixed4 SpriteFrag(v2f fragment) : SV_Target {
    fixed4 color = fragment.color * SampleSpriteTexture(fragment.texcoord);
    return fixed4(color.rgb * color.a, color.a);
}

#endif
