// Two bands of light, inside a hull of back faces. The wrong winding or depth direction would fill it with ink.
Shader "Clients/Outline"
{
    Properties
    {
        _Color ("Colour", Color) = (1, 0.6, 0.2, 1)
        _Ink ("Ink", Color) = (0.1, 0.3, 0.9, 1)
        _Width ("Width", Range(0, 0.1)) = 0.05
    }
    SubShader
    {
        CGINCLUDE
        #include "UnityCG.cginc"
        #include "Lighting.cginc"

        fixed4 _Color, _Ink;
        float _Width;
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            struct Varyings { float4 position : SV_POSITION; float3 normal : TEXCOORD0; };

            Varyings vert(appdata_base v)
            {
                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                float lit = smoothstep(0.3, 0.4, dot(normalize(i.normal), _WorldSpaceLightPos0.xyz));
                return fixed4(_Color.rgb * _LightColor0.rgb * lerp(0.3, 1, lit), 1);
            }
            ENDCG
        }
        Pass
        {
            Cull Front
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            float4 vert(appdata_base v) : SV_POSITION { return UnityObjectToClipPos(v.vertex + v.normal * _Width); }
            fixed4 frag() : SV_Target { return _Ink; }
            ENDCG
        }
    }
}
