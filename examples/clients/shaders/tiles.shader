// Textured and normal-mapped, with a toggle. Every client draws it.
Shader "Clients/Tiles"
{
    Properties
    {
        _Color ("Tint", Color) = (1, 0.9, 0.8, 1)
        _MainTex ("Albedo", 2D) = "white" {}
        [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        _Gloss ("Gloss", Range(0, 1)) = 0.4
        [Toggle(INVERT)] _Invert ("Invert the albedo", Float) = 0
    }
    SubShader
    {
        CGPROGRAM
        #pragma surface surf BlinnPhong
        #pragma shader_feature_local INVERT

        sampler2D _MainTex, _BumpMap;
        fixed4 _Color;
        half _Gloss;

        struct Input { float2 uv_MainTex; };

        void surf(Input IN, inout SurfaceOutput o)
        {
            fixed3 albedo = tex2D(_MainTex, IN.uv_MainTex).rgb;
        #ifdef INVERT
            albedo = 1 - albedo;
        #endif
            o.Albedo = albedo * _Color.rgb;
            o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv_MainTex));
            o.Specular = 0.2;
            o.Gloss = _Gloss;
            _SpecColor = 1;
        }
        ENDCG
    }
}
