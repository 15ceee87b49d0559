// Written in the manner of Shader Forge's output: the graph in a comment, numbered nodes, and one statement a node.
/*SF_DATA;ver:1.38;sub:START;pass:START;n:type:Fresnel,id:412;n:type:Posterize,id:977;pass:END;sub:END;*/

Shader "Examples/Other/Node Graph" {
    Properties {
        _node_2051 ("node_2051", Color) = (0.45,0.2,0.75,1)
        _Steps ("Steps", Range(2, 8)) = 5
        [MaterialToggle] _Rim ("Rim", Float ) = 1
    }
    SubShader {
        Tags {
            "RenderType"="Opaque"
        }
        Pass {
            Name "FORWARD"
            Tags {
                "LightMode"="ForwardBase"
            }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "AutoLight.cginc"
            #pragma multi_compile_fwdbase_fullshadows nolightmap nodirlightmap nodynlightmap noshadowmask
            #pragma multi_compile_fog
            #pragma only_renderers d3d9 d3d11 glcore gles
            #pragma target 3.0
            uniform float4 _LightColor0;
            uniform float4 _node_2051;
            uniform float _Steps;
            uniform fixed _Rim;
            struct VertexInput {
                float4 vertex : POSITION;
                float3 normal : NORMAL;
            };
            struct VertexOutput {
                float4 pos : SV_POSITION;
                float4 posWorld : TEXCOORD0;
                float3 normalDir : TEXCOORD1;
                LIGHTING_COORDS(2,3)
                UNITY_FOG_COORDS(4)
            };
            VertexOutput vert (VertexInput v) {
                VertexOutput o = (VertexOutput)0;
                o.pos = UnityObjectToClipPos( v.vertex );
                o.posWorld = mul(unity_ObjectToWorld, v.vertex);
                o.normalDir = UnityObjectToWorldNormal(v.normal);
                TRANSFER_VERTEX_TO_FRAGMENT(o)
                UNITY_TRANSFER_FOG(o,o.pos);
                return o;
            }
            float4 frag(VertexOutput i) : COLOR {
                i.normalDir = normalize(i.normalDir);
                float3 node_88 = normalize(_WorldSpaceCameraPos.xyz - i.posWorld.xyz); // View Dir.
                float node_412 = pow(1.0-max(0,dot(i.normalDir, node_88)),3.0); // Fresnel
                float node_630 = (0.5*dot(i.normalDir,_WorldSpaceLightPos0.xyz)+0.5)*lerp(0.7,1.0,LIGHT_ATTENUATION(i));
                float node_977 = floor(node_630*node_630 * _Steps) / (_Steps - 1); // Posterize
                float3 _Rim_var = lerp( 0.0, (node_412*float3(1,0.45,0.2)), _Rim );
                fixed4 finalRGBA = fixed4((((node_977+0.1)*_node_2051.rgb*_LightColor0.rgb)+_Rim_var),1);
                UNITY_APPLY_FOG(i.fogCoord, finalRGBA);
                return finalRGBA;
            }
            ENDCG
        }
    }
    FallBack "Diffuse"
    CustomEditor "ShaderForgeMaterialInspector"
}
