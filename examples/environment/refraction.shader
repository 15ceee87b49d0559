// The line of sight bends as it enters the surface, and goes on into a cube map.
Shader "Examples/Environment/Refraction" {
    Properties {
        _Color ("Tint", Color) = (0.8, 0.97, 0.95, 1)
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        _Index ("Index of refraction", Range(1, 2.5)) = 1.5
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;
            samplerCUBE _Cube;
            float _Index;

            fixed4 frag(v2f i) : SV_Target {
                return _Color * texCUBE(_Cube, refract(-ToEye(i), normalize(i.normal), 1 / _Index));
            }
            ENDCG
        }
    }
}
