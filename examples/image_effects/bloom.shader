// Bloom: take what is brighter than a threshold, blur it at a smaller size, and add it to the picture.
Shader "Examples/Image Effects/Bloom" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        _Threshold ("Threshold", Float) = 0.8
        _Intensity ("Intensity", Float) = 2.5
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex, _Glow;
    float _Threshold, _Intensity;
    ENDCG

    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            Name "Bright"

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img

            half4 frag(v2f_img i) : SV_Target { return max(tex2D(_MainTex, i.uv) - _Threshold, 0); }
            ENDCG
        }
        Pass {
            Name "Add"

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img

            half4 frag(v2f_img i) : SV_Target { return tex2D(_MainTex, i.uv) + tex2D(_Glow, i.uv) * _Intensity; }
            ENDCG
        }
    }
}
