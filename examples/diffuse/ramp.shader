// A ramp texture gives the colour for each amount of light. Its wrap mode must be Clamp: with Repeat, filtering
// blends its two ends, and a dark speck shows where the light is brightest.
Shader "Examples/Diffuse/Ramp" {
    Properties {
        [NoScaleOffset] _Ramp ("Ramp, from dark to lit", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _Ramp;

            fixed4 frag(v2f i) : SV_Target {
                float wrapped = dot(normalize(i.normal), _WorldSpaceLightPos0.xyz) * 0.5 + 0.5;
                return tex2D(_Ramp, float2(wrapped, 0.5));
            }
            ENDCG
        }
    }
}
