// Ripples spread from the centre. The normal follows from the slope of the same wave.
Shader "Examples/Vertices/Wave" {
    Properties {
        _Trough ("Trough colour", Color) = (0.05, 0.35, 0.7, 1)
        _Crest ("Crest colour", Color) = (0.5, 0.9, 1, 1)
        _Height ("Height", Range(0, 0.1)) = 0.035
        _Frequency ("Radians a unit", Float) = 24
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex waved
            #include "../common.cginc"

            fixed4 _Trough, _Crest;
            float _Height, _Frequency;

            v2f waved(appdata_full v) {
                float radius = length(v.vertex.xz), phase = radius * _Frequency - _Time.y * UNITY_PI;
                v.vertex.y += _Height * cos(phase);
                v.normal.xz += v.vertex.xz / max(radius, 1e-4) * _Height * _Frequency * sin(phase);
                v.color = lerp(_Trough, _Crest, cos(phase) * 0.5 + 0.5);
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(i.color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
}
