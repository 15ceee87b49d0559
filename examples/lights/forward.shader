// Forward lighting: the base pass draws the main and the ambient light. The other pass runs for each further light.
Shader "Examples/Lights/Forward" {
    Properties {
        _Color ("Colour", Color) = (0.9, 0.9, 0.9, 1)
    }

    CGINCLUDE
    #include "UnityCG.cginc"
    #include "Lighting.cginc"
    #include "AutoLight.cginc"

    fixed4 _Color;

    struct v2f {
        float4 pos : SV_POSITION;
        float3 worldPos : TEXCOORD0;
        float3 normal : TEXCOORD1;
        SHADOW_COORDS(2)
    };

    v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
        o.normal = UnityObjectToWorldNormal(v.normal);
        TRANSFER_SHADOW(o)
        return o;
    }

    fixed4 frag(v2f i) : SV_Target {
        // Distance, cone and shadow, as the kind of light requires.
        UNITY_LIGHT_ATTENUATION(attenuation, i, i.worldPos)
        float3 normal = normalize(i.normal), toLight = normalize(UnityWorldSpaceLightDir(i.worldPos));
        fixed3 light = _LightColor0.rgb * attenuation * saturate(dot(normal, toLight));
    #ifdef UNITY_PASS_FORWARDBASE
        light += ShadeSH9(float4(normal, 1));
    #endif
        return fixed4(_Color.rgb * light, 1);
    }
    ENDCG

    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase nolightmap nodirlightmap nodynlightmap noshadowmask
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ForwardAdd" }
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdadd_fullshadows nolightmap noshadowmask
            ENDCG
        }
    }
    Fallback "Diffuse"
}
