// Pen strokes fixed to the screen. They thicken as the light fails, and a second set crosses them in deep shade.
Shader "Examples/Stylised/Hatching" {
    Properties {
        _Paper ("Paper", Color) = (1, 0.97, 0.9, 1)
        _Ink ("Ink", Color) = (0.15, 0.12, 0.25, 1)
        _Lines ("Strokes up the screen", Float) = 26
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            fixed4 _Paper, _Ink;
            float _Lines;

            float Stroke(float across, float width) {
                float inside = width - abs(frac(across) - 0.5) * 2;
                return saturate(inside / (2 * fwidth(across)) + 0.5) * saturate(width * 8);
            }

            fixed4 frag(v2f i) : SV_Target {
                float4 screenPos = ComputeScreenPos(UnityWorldToClipPos(i.worldPos));
                float2 at = screenPos.xy / screenPos.w * _Lines * float2(_ScreenParams.x / _ScreenParams.y, 1);
                float dark = 1.05 - dot(normalize(i.normal), _WorldSpaceLightPos0.xyz);
                float strokes = max(Stroke(at.x - at.y, (dark - 0.1) * 0.8), Stroke(at.x + at.y, (dark - 0.5) * 0.9));
                return lerp(_Paper, _Ink, max(strokes, smoothstep(0.76, 0.8, Grazing(i))));
            }
            ENDCG
        }
    }
}
