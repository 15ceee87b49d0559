Shader "Mobile/Particles/Multiply" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Pass {
            Blend Zero SrcColor
            Cull Off
            ZWrite Off
            Fog { Color (1, 1, 1, 1) }
            BindChannels { Bind "Color", color }
            SetTexture [_MainTex] { combine primary * texture }
            SetTexture [_MainTex] { constantColor (1, 1, 1, 1) combine previous lerp(previous) constant }
        }
    }
}
