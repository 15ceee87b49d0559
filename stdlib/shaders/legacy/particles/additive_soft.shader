Shader "Legacy Shaders/Particles/Additive (Soft)" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _InvFade ("Hardness", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend One OneMinusSrcColor
            ColorMask RGB
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define SHADERLAB_MIX(tint, texel) (tint * texel * half4((tint.a * texel.a).xxx, 1))
            #define SHADERLAB_HAZE half4(0, 0, 0, 0)
            #include "shaderlab/builtin/particles.cginc"
            ENDCG
        }
    }
}
