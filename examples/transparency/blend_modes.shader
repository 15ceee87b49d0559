// Render state in square brackets comes from the material, so one shader serves for every blend mode.
Shader "Examples/Transparency/Blend Modes" {
    Properties {
        _Color ("Colour", Color) = (1, 0.55, 0.15, 0.5)
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source factor", Float) = 5
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination factor", Float) = 10
        [Enum(UnityEngine.Rendering.BlendOp)] _BlendOp ("Operation", Float) = 0
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend [_SrcBlend] [_DstBlend]
            BlendOp [_BlendOp]
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target { return _Color; }
            ENDCG
        }
    }
}
