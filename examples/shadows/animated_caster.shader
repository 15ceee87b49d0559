// A borrowed ShadowCaster pass knows nothing of moving vertices. This one moves them as the visible pass does.
Shader "Examples/Shadows/Animated Caster" {
    Properties {
        _Color ("Colour", Color) = (0.95, 0.35, 0.4, 1)
        _Sway ("Sway", Range(0, 1)) = 0.45
    }

    CGINCLUDE
    #include "../common.cginc"

    fixed4 _Color;
    float _Sway;

    void Sway(inout float4 vertex) { vertex.x += _Sway * sin(vertex.z * 10 + _Time.y * UNITY_PI); }
    ENDCG

    SubShader {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }
        Cull Off

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex swayed

            v2f swayed(appdata_full v) {
                Sway(v.vertex);
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(_Color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex swayed
            #pragma multi_compile_shadowcaster

            struct Caster { V2F_SHADOW_CASTER; };

            Caster swayed(appdata_base v) {
                Caster o;
                Sway(v.vertex);
                TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
                return o;
            }

            float4 frag(Caster i) : SV_Target { SHADOW_CASTER_FRAGMENT(i) }
            ENDCG
        }
    }
}
