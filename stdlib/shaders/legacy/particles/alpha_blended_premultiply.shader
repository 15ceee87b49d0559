Shader "Legacy Shaders/Particles/Alpha Blended Premultiply" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _InvFade ("Hardness", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend One OneMinusSrcAlpha
            ColorMask RGB
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_particles
            #define SHADERLAB_MIX(tint, texel) (tint * texel * tint.a)
            #define SHADERLAB_HAZE color
            #include "shaderlab/builtin/particles.cginc"
            ENDCG
        }
    }
}
