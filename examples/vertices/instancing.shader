// GPU instancing draws many copies in one call, each with its own matrix and its own _Color.
Shader "Examples/Vertices/Instancing" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex instanced
            #pragma multi_compile_instancing
            #include "../common.cginc"

            UNITY_INSTANCING_BUFFER_START(Props)
                UNITY_DEFINE_INSTANCED_PROP(fixed4, _Color)
            UNITY_INSTANCING_BUFFER_END(Props)

            v2f instanced(appdata_full v) {
                // After this, unity_ObjectToWorld and the buffer above are this instance's.
                UNITY_SETUP_INSTANCE_ID(v);
                v.color = UNITY_ACCESS_INSTANCED_PROP(Props, _Color);
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(i.color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
}
