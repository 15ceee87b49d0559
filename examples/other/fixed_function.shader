// A fixed-function shader has no program: a Material block lights each vertex, and SetTexture combines textures.
Shader "Examples/Other/Fixed Function" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight", Color) = (1, 1, 1, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.25
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "Vertex" }
            Material {
                Diffuse [_Color]
                Ambient [_Color]
                Specular [_SpecColor]
                Shininess [_Shininess]
            }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary DOUBLE, texture * primary }
        }
    }
}
