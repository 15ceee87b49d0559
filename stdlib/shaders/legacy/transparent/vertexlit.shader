Shader "Legacy Shaders/Transparent/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (1, 1, 1, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.7
        _Emission ("Glow", Color) = (0, 0, 0, 0)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB
            ZWrite Off
            AlphaTest Greater 0
            Lighting On
            SeparateSpecular On
            Material {
                Ambient [_Color] Diffuse [_Color] Emission [_Emission]
                Specular [_SpecColor] Shininess [_Shininess]
            }
            SetTexture [_MainTex] { combine primary * texture double, primary * texture }
        }
    }
}
