// Lambert's law: a matte surface is as bright as the cosine between its normal and the light.
// Lighting each vertex is cheaper, but shows the triangles of a coarse mesh.
Shader "Examples/Diffuse/Lambert" {
    Properties {
        _Color ("Colour", Color) = (1, 0.62, 0.4, 1)
        [Toggle(PER_VERTEX)] _PerVertex ("Light each vertex", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature PER_VERTEX
            #include "UnityCG.cginc"
            #include "Lighting.cginc"

            fixed4 _Color;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                fixed3 lit : COLOR;
            };

            fixed3 Lambert(float3 normal) {
                return _Color.rgb * _LightColor0.rgb * saturate(dot(normal, _WorldSpaceLightPos0.xyz));
            }

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.lit = Lambert(o.normal);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
            #ifdef PER_VERTEX
                return fixed4(i.lit, 1);
            #else
                return fixed4(Lambert(normalize(i.normal)), 1);
            #endif
            }
            ENDCG
        }
    }
}
