// The line of sight bounces off the surface into a cube map. Its smaller mipmaps make a rougher surface.
Shader "Examples/Environment/Reflection" {
    Properties {
        _Color ("Tint", Color) = (1, 0.87, 0.62, 1)
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        _Blur ("Mipmap", Range(0, 7)) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            fixed4 _Color;
            samplerCUBE _Cube;
            float _Blur;

            fixed4 frag(v2f i) : SV_Target {
                return _Color * texCUBElod(_Cube, float4(reflect(-ToEye(i), normalize(i.normal)), _Blur));
            }
            ENDCG
        }
    }
}
