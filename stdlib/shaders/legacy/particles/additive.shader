Shader "Legacy Shaders/Particles/Additive" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _TintColor ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        _InvFade ("Hardness", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend SrcAlpha One
            ColorMask RGB
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define SHADERLAB_MIX(tint, texel) (2 * _TintColor * tint * texel)
            #define SHADERLAB_HAZE half4(0, 0, 0, 0)
            #include "shaderlab/builtin/particles.cginc"
            ENDCG
        }
    }
}
