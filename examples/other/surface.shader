// A surface shader says what the surface is, and the compiler writes the passes. This has all four kinds of function.
Shader "Examples/Other/Surface" {
    Properties {
        _MainTex ("Mottling", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 0.55, 0.12, 1)
        _Ribs ("Height of the ribs", Range(0, 0.2)) = 0.04
        _Wrap ("Light wrap", Range(0, 1)) = 0.25
        _Mist ("Mist near the ground", Color) = (0.55, 0.3, 0.9, 0.8)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Wrapped vertex:ribbed finalcolor:misted addshadow nolightmap nometa

        sampler2D _MainTex;
        float _Ribs, _Wrap;
        fixed4 _Color, _Mist;

        struct Input {
            float2 uv_MainTex;
            float3 worldPos;
        };

        void ribbed(inout appdata_full v) {
            float phase = v.texcoord.x * 16 * UNITY_PI;
            v.vertex.xz -= v.normal.xz * _Ribs * cos(phase);
            v.normal = normalize(v.normal - v.tangent.xyz * _Ribs * 16 * sin(phase) * length(v.normal.xz));
        }

        void surf(Input IN, inout SurfaceOutput o) {
            o.Albedo = _Color.rgb * (0.6 + 0.5 * tex2D(_MainTex, IN.uv_MainTex).r);
        }

        half4 LightingWrapped(SurfaceOutput s, half3 lightDir, half atten) {
            half light = saturate((dot(s.Normal, lightDir) + _Wrap) / (1 + _Wrap));
            return half4(s.Albedo * _LightColor0.rgb * light * atten, 1);
        }

        void misted(Input IN, SurfaceOutput o, inout fixed4 color) {
            float mist = _Mist.a * smoothstep(0.1, -0.5, IN.worldPos.y);
            color.rgb *= 1 - mist;
        #ifndef UNITY_PASS_FORWARDADD  // The mist's own colour must be added only once.
            color.rgb += _Mist.rgb * mist;
        #endif
        }
        ENDCG
    }
}
