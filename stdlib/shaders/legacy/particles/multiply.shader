Shader "Legacy Shaders/Particles/Multiply" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _InvFade ("Hardness", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend Zero SrcColor
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define SHADERLAB_MIX(tint, texel) (lerp(1, tint * texel, tint.a * texel.a))
            #define SHADERLAB_HAZE half4(1, 1, 1, 1)
            #include "shaderlab/builtin/particles.cginc"
            ENDCG
        }
    }
}
