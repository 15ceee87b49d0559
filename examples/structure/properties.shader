// Every type of property, each shown in one tile, from the top left.
Shader "Examples/Structure/Properties" {
    Properties {
        [Header(Numbers)]
        _Float ("Float", Float) = 0.25
        _Range ("Range", Range(0, 1)) = 0.75
        _Int ("Int, which is stored as a float", Int) = 2
        _Integer ("Integer", Integer) = 3
        [Header(Vectors)]
        _Color ("Color, which is converted from sRGB", Color) = (1, 0.5, 0.25, 1)
        _Vector ("Vector, which is not", Vector) = (1, 0.5, 0.25, 1)
        [Header(Textures)]
        _Flat ("2D", 2D) = "red" {}
        _Volume ("3D", 3D) = "" {}
        _Cube ("Cube", Cube) = "" {}
        _Layers ("2DArray", 2DArray) = "" {}
        _Cubes ("CubeArray", CubeArray) = "" {}
        [HideInInspector] _Any ("Any, which takes a texture of any shape", Any) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma require 2darray cubearray integers
            #include "../common.cginc"

            float _Float, _Range, _Int;
            int _Integer;
            float4 _Color, _Vector;
            sampler2D _Flat, _Any;
            sampler3D _Volume;
            samplerCUBE _Cube;
            UNITY_DECLARE_TEX2DARRAY(_Layers);
            UNITY_DECLARE_TEXCUBEARRAY(_Cubes);

            float4 Bar(float2 uv, float share) { return uv.x < share ? float4(0.1, 0.6, 0.9, 1) : 0.08; }

            float4 frag(v2f i) : SV_Target {
                float2 grid = float2(i.uv.x * 3, (1 - i.uv.y) * 4), uv = float2(frac(grid.x), 1 - frac(grid.y));
                float3 sight = float3(uv * 2 - 1, 1);
                float4 tiles[12] = {
                    Bar(uv, _Float), Bar(uv, _Range), Bar(uv, _Int / 5),
                    Bar(uv, _Integer / 5.0), _Color, _Vector,
                    tex2D(_Flat, uv), tex3D(_Volume, float3(uv, 0.5)), texCUBE(_Cube, sight),
                    UNITY_SAMPLE_TEX2DARRAY(_Layers, float3(uv, 0)),
                    UNITY_SAMPLE_TEXCUBEARRAY(_Cubes, float4(sight, 0)),
                    tex2D(_Any, uv)
                };
                clip(0.45 - abs(uv - 0.5));
                return tiles[min((int)grid.y, 3) * 3 + min((int)grid.x, 2)];
            }
            ENDCG
        }
    }
}
