// Halftone: a grid of dots on the screen, each as large as its place is dark.
Shader "Examples/Stylised/Halftone" {
    Properties {
        _Paper ("Paper", Color) = (1, 0.9, 0.35, 1)
        _Ink ("Ink", Color) = (0.85, 0.1, 0.35, 1)
        _Dots ("Dots up the screen", Float) = 30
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
            float _Dots;

            fixed4 frag(v2f i) : SV_Target {
                float4 screenPos = ComputeScreenPos(UnityWorldToClipPos(i.worldPos));
                float2 at = screenPos.xy / screenPos.w * _Dots * float2(_ScreenParams.x / _ScreenParams.y, 1);
                at = float2(at.x + at.y, at.x - at.y) * sqrt(0.5);  // Printers turn the grid by 45 degrees.
                // A dot's area, and not its radius, is in proportion to the shade.
                float radius = 0.66 * sqrt(saturate(0.92 - dot(normalize(i.normal), _WorldSpaceLightPos0.xyz)));
                return lerp(_Paper, _Ink, saturate((radius - length(frac(at) - 0.5)) / fwidth(at.x)));
            }
            ENDCG
        }
    }
}
