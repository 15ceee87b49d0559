Shader "Legacy Shaders/Reflective/Bumped Unlit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection colour", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 250
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Always" }
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_fog
            #define SHADERLAB_BUMPED
            #include "shaderlab/builtin/reflection.cginc"
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
