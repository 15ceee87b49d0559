// Looks a picture up by the normal in view space. The wrong handedness would mirror it.
Shader "Clients/Matcap"
{
    Properties
    {
        _Matcap ("Matcap", 2D) = "gray" {}
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _Matcap;

            struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; };

            Varyings vert(appdata_base v)
            {
                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.uv = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal)).xy * 0.48 + 0.5;
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target { return tex2D(_Matcap, i.uv); }
            ENDCG
        }
    }
}
