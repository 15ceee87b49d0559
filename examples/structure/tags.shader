// Tags are messages to the engine, which reads them from the manifest or from Material::tag. This billboard is built
// round the object's origin, so it asks not to be merged with other meshes.
Shader "Examples/Structure/Tags" {
    Properties {
        [NoScaleOffset] _MainTex ("Picture", 2D) = "white" {}
    }
    SubShader {
        Tags {
            "DisableBatching" = "True"
            "IgnoreProjector" = "True"
            "PreviewType" = "Plane"
            "Queue" = "AlphaTest+10"
            "RenderType" = "TransparentCutout"
            "Season" = "Summer"  // Tags of your own are kept too.
        }
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;

            float4 vert(appdata_base v, out float2 uv : TEXCOORD0) : SV_POSITION {
                uv = v.texcoord.xy;
                return UnityViewToClipPos(UnityObjectToViewPos(float3(0, 0, 0)) + float3(v.vertex.xy, 0));
            }

            fixed4 frag(float2 uv : TEXCOORD0) : SV_Target {
                fixed4 color = tex2D(_MainTex, uv);
                clip(color.a - 0.5);
                return color;
            }
            ENDCG
        }
    }
}
