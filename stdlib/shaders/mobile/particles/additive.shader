Shader "Mobile/Particles/Additive" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend SrcAlpha One
            Cull Off
            ZWrite Off
            Fog { Color (0, 0, 0, 0) }
            BindChannels { Bind "Color", color }
            SetTexture [_MainTex] { combine primary * texture }
        }
    }
}
