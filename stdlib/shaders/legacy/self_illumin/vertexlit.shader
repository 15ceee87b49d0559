Shader "Legacy Shaders/Self-Illumin/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (1, 1, 1, 1)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.7
        _Illum ("Glow mask", 2D) = "white" {}
        _Emission ("Baked glow", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Vertex" }
            Lighting On
            SeparateSpecular On
            Material { Specular [_SpecColor] Shininess [_Shininess] Diffuse [_Color] }
            SetTexture [_Illum] { constantColor [_Color] combine constant lerp(texture) primary }
            SetTexture [_MainTex] { constantColor (1, 1, 1, 1) combine previous * texture, constant }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
