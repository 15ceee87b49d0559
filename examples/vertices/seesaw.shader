// A see-saw: each vertex rises by its distance from the pivot, so one end goes up as the other goes down.
Shader "Examples/Vertices/Seesaw" {
    Properties {
        _Color ("Colour", Color) = (1, 0.75, 0.25, 1)
        _Tilt ("Greatest slope", Float) = 0.35
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex tilted
            #include "../common.cginc"

            fixed4 _Color;
            float _Tilt;

            v2f tilted(appdata_full v) {
                // In world units, so that the plank's scale does not change the slope.
                float3 arm = mul((float3x3)unity_ObjectToWorld, v.vertex.xyz);
                float rise = arm.x * _Tilt * sin(_Time.y * UNITY_HALF_PI);
                v.vertex.xyz += mul((float3x3)unity_WorldToObject, float3(0, rise, 0));
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(_Color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
}
