// Ambient light in three colours, chosen by the normal's y, and kept out of crevices by an occlusion map.
Shader "Examples/Ambient/Three Color" {
    Properties {
        _Top ("From above", Color) = (0.55, 0.8, 1, 1)
        _Side ("From the sides", Color) = (0.8, 0.7, 0.65, 1)
        _Bottom ("From below", Color) = (0.85, 0.3, 0.1, 1)
        _Occlusion ("Occlusion", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Top, _Side, _Bottom;
            sampler2D _Occlusion;
            float4 _Occlusion_ST;

            fixed4 frag(v2f i) : SV_Target {
                float y = normalize(i.normal).y;
                fixed3 ambient = _Top.rgb * saturate(y) + _Side.rgb * (1 - abs(y)) + _Bottom.rgb * saturate(-y);
                return fixed4(ambient * tex2D(_Occlusion, TRANSFORM_TEX(i.uv, _Occlusion)).r, 1);
            }
            ENDCG
        }
    }
}
