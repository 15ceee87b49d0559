// Motion blur by accumulation: each frame is blended into a texture that is never cleared.
Shader "Examples/Image Effects/Motion Trail" {
    Properties {
        _MainTex ("This frame", 2D) = "white" {}
        _Keep ("Share of the past to keep", Range(0, 0.95)) = 0.8
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float _Keep;

            half4 frag(v2f_img i) : SV_Target { return half4(tex2D(_MainTex, i.uv).rgb, 1 - _Keep); }
            ENDCG
        }
    }
}
