Shader "Mobile/VertexLit" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 80
        Pass {
            Tags { "LightMode" = "Vertex" }
            Lighting On
            Material { Ambient (1, 1, 1, 1) Diffuse (1, 1, 1, 1) }
            SetTexture [_MainTex] { constantColor (1, 1, 1, 1) combine primary * texture double, constant }
        }
        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            Cull Off
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_shadowcaster
            #pragma multi_compile_instancing
            #include "shaderlab/builtin/caster.cginc"
            ENDCG
        }
    }
}
