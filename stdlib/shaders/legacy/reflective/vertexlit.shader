Shader "Legacy Shaders/Reflective/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection colour", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 150
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Always" }
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_fog
            #include "shaderlab/builtin/reflection.cginc"
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "Vertex" }
            Blend One One
            ZWrite Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_fog
            #include "shaderlab/builtin/added_light.cginc"
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
