Shader "Unlit/Color" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_fog
            #define SHADERLAB_PLAIN
            #include "shaderlab/builtin/unlit.cginc"
            ENDCG
        }
    }
}
