// Ripples and wears away over time, and so does its shadow.
Shader "Clients/Ripple" {
    Properties {
        _Color ("Colour", Color) = (0.2, 0.55, 0.9, 1)
        _Edge ("Edge", Color) = (1, 0.55, 0.1, 1)
    }
    SubShader {
        Cull Off
        CGPROGRAM
        #pragma surface surf Standard vertex:ripple addshadow fullforwardshadows nometa
        float4 _Color, _Edge;
        struct Input { float3 worldPos; };

        void ripple(inout appdata_full v) { v.vertex.xyz += v.normal * 0.04 * sin(12 * v.vertex.y + 3 * _Time.y); }

        void surf(Input input, inout SurfaceOutputStandard output) {
            float3 waves = sin(7 * input.worldPos + _Time.y);
            float left = waves.x * waves.y * waves.z + 0.25;
            clip(left);
            output.Albedo = _Color.rgb;
            output.Emission = _Edge.rgb * (left < 0.06);
            output.Smoothness = 0.7;
        }
        ENDCG
    }
}
