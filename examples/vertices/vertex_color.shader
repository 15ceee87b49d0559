// Colours painted on the vertices choose between two textures.
Shader "Examples/Vertices/Vertex Color" {
    Properties {
        _MainTex ("Where red is 0", 2D) = "white" {}
        _Color ("Its tint", Color) = (0.5, 0.85, 0.3, 1)
        _PathTex ("Where red is 1", 2D) = "gray" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _MainTex, _PathTex;
            float4 _MainTex_ST, _PathTex_ST;
            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target {
                fixed3 grass = tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex)).rrr * _Color.rgb;
                fixed3 path = tex2D(_PathTex, TRANSFORM_TEX(i.uv, _PathTex)).rgb;
                return fixed4(lerp(grass, path, i.color.r) * MatteLight(i.normal), 1);
            }
            ENDCG
        }
    }
}
