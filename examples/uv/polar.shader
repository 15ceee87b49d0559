// Polar coordinates wrap a texture round a point: u is the angle, and v the distance.
Shader "Examples/UV/Polar" {
    Properties {
        [NoScaleOffset] _MainTex ("Picture", 2D) = "white" {}
        _Twist ("Twist", Float) = 0.35
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            sampler2D _MainTex;
            float _Twist;

            fixed4 frag(v2f i) : SV_Target {
                float2 offset = i.uv * 2 - 1;
                float radius = length(offset), angle = atan2(offset.y, offset.x) / UNITY_TWO_PI;
                // The angle jumps by a whole turn along one ray, where tex2D would choose its
                // smallest mipmap and leave a seam.
                float2 uv = float2(angle + radius * _Twist, radius - frac(_Time.y * 0.25));
                fixed3 color = tex2Dlod(_MainTex, float4(uv, 0, 0)).rgb;
                return fixed4(color, smoothstep(0.95, 0.94, radius));
            }
            ENDCG
        }
    }
}
