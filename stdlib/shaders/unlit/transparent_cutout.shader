Shader "Unlit/Transparent Cutout" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Least alpha", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_fog
            #define SHADERLAB_CUTOUT
            #include "shaderlab/builtin/unlit.cginc"
            ENDCG
        }
    }
}
