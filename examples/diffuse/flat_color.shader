// The least that a shader can do: place each vertex, and give each pixel one colour.
Shader "Examples/Diffuse/Flat Color" {
    Properties {
        _Color ("Colour", Color) = (1, 0.5, 0.25, 1)
    }
    SubShader {
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            fixed4 _Color;

            float4 vert(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }

            fixed4 frag() : SV_Target { return _Color; }
            ENDCG
        }
    }
}
