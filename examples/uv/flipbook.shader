// A flip-book shows one cell of a sheet at a time, from the top left.
Shader "Examples/UV/Flipbook" {
    Properties {
        [NoScaleOffset] _MainTex ("Sheet", 2D) = "white" {}
        _Grid ("Columns and rows", Vector) = (4, 2, 0, 0)
        _Rate ("Frames a second", Float) = 8
        _Start ("First frame", Float) = 0
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _MainTex;
            float2 _Grid;
            float _Rate, _Start;

            fixed4 frag(v2f i) : SV_Target {
                float frame = fmod(floor(_Time.y * _Rate + _Start), _Grid.x * _Grid.y);
                float2 cell = float2(fmod(frame, _Grid.x), _Grid.y - 1 - floor(frame / _Grid.x));
                return tex2D(_MainTex, (cell + i.uv) / _Grid);
            }
            ENDCG
        }
    }
}
