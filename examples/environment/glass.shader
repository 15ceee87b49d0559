// Glass both reflects and refracts. Schlick's form of the Fresnel term shares the light between the two.
Shader "Examples/Environment/Glass" {
    Properties {
        _Color ("Tint of what passes through", Color) = (0.45, 0.9, 0.75, 1)
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        _Index ("Index of refraction", Range(1, 2.5)) = 1.5
        _HeadOn ("Reflectance head on", Range(0, 1)) = 0.15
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
            float _Index, _HeadOn;

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.normal), sight = -ToEye(i);
                fixed4 reflected = texCUBE(_Cube, reflect(sight, normal));
                fixed4 refracted = texCUBE(_Cube, refract(sight, normal, 1 / _Index)) * _Color;
                return lerp(refracted, reflected, lerp(_HeadOn, 1, pow(Grazing(i), 5)));
            }
            ENDCG
        }
    }
}
