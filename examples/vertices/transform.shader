// Moves, scales and turns the vertices by _Time, with no script. Batching would lose the object's origin.
Shader "Examples/Vertices/Transform" {
    Properties {
        _Color ("Colour", Color) = (1, 0.6, 0.3, 1)
        _Bob ("Height of the bob", Float) = 0
        _Pulse ("Depth of the pulse", Range(0, 1)) = 0
        _Spin ("Degrees a second", Float) = 45
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex animated
            #include "../common.cginc"

            fixed4 _Color;
            float _Bob, _Pulse, _Spin;

            v2f animated(appdata_full v) {
                float swing = sin(_Time.y * UNITY_HALF_PI), s, c;
                sincos(radians(_Spin * _Time.y), s, c);
                float2x2 turn = float2x2(c, -s, s, c);

                v.vertex.xyz *= 1 + _Pulse * swing;
                v.vertex.xy = mul(turn, v.vertex.xy);
                v.normal.xy = mul(turn, v.normal.xy);
                v.vertex.y += _Bob * swing;
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(_Color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
}
