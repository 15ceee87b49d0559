// Every kind of uniform and resource, in orders that make the packing rules of the targets differ.
Shader "Tests/Layout"
{
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            struct Lamp { float3 color; float range; float power; float4 tint; float2 spot; };
            float3 _Three; float _One; float2 _Two; float3 _Another; int _Int; bool _Bool; uint2 _Pair;
            float2x2 _Small; float _AfterSmall; float3x3 _Square; float _AfterSquare; float4x3 _Tall; float2x4 _Wide;
            float _Floats[3]; float _AfterFloats; float2 _Twos[2]; float3 _Threes[2]; float3x3 _Squares[2];
            Lamp _Lamp; float _AfterLamp; Lamp _Lamps[2]; half4 _Half; float kernel, device, input, param, stage_input;
            sampler2D _Heights, _Flat; samplerCUBE _Cube;
            Texture2D _Twice; SamplerState sampler_Twice, my_point_clamp;
            StructuredBuffer<float4> _Read; RWStructuredBuffer<float> _Written;

            float twice(float x) { return 2 * x; }

            float4 vert(float4 p : POSITION, float2 uv : TEXCOORD3, uint4 bones : BLENDINDICES, float3 n : NORMAL,
                        out float3 passed : TEXCOORD0) : SV_POSITION
            {
                passed = n * _One + bones.xyz;
                return UnityObjectToClipPos(p + tex2Dlod(_Heights, uv.xyxy) + _Read[1]);
            }

            float4 frag(float3 v : TEXCOORD0, out float2 second : SV_Target1) : SV_Target
            {
                int i = v.x;
                second = mul(_Small, _Two) + _Pair + mul(_Wide, _Half) + _Twos[i] + _Lamps[i].spot + _Lamp.spot;
                _Written[i] = _One + _Int + _Bool + _AfterSmall + _AfterSquare + _Floats[i] + _AfterFloats + _AfterLamp +
                              _Lamps[i].range + twice(kernel + device + input) + param + stage_input;
                float3 turned = mul(_Square, _Three) + mul(_Squares[i], _Another) + _Threes[i] + _Lamps[i].color;
                return mul(_Tall, turned) + tex2D(_Flat, v.xy) + texCUBE(_Cube, v) + _Read[i] +
                       _Twice.Sample(sampler_Twice, v.xy) + _Twice.Sample(my_point_clamp, v.xy);
            }
            ENDCG
        }
    }
}
