Shader "Legacy Shaders/Reflective/Bumped VertexLit" {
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
        UsePass "Legacy Shaders/Reflective/Bumped Unlit/BASE"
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
