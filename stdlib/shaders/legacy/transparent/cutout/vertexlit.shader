Shader "Legacy Shaders/Transparent/Cutout/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (1, 1, 1, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.7
        _Emission ("Glow", Color) = (0, 0, 0, 0)
        _Cutoff ("Least alpha", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            AlphaTest Greater [_Cutoff]
            AlphaToMask On
            ColorMask RGB
            Lighting On
            SeparateSpecular On
            Material {
                Ambient [_Color] Diffuse [_Color] Emission [_Emission]
                Specular [_SpecColor] Shininess [_Shininess]
            }
            SetTexture [_MainTex] { combine primary * texture double, primary * texture }
        }
        Pass {
            Name "Caster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_shadowcaster
            #pragma multi_compile_instancing
            #define SHADERLAB_CUTOUT
            #include "shaderlab/builtin/caster.cginc"
            ENDCG
        }
    }
}
