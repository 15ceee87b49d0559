// unavailable: essl
Texture2D _Grid;
Texture2DArray<float3> _Layers;
Texture3D<half> _Volume;
TextureCube _Cube;
SamplerState sampler_Grid, my_linear_clamp_sampler, PointRepeat;

void test() {
    const float2 uv = float2(0.625, 0.375);
    EXPECT(_Grid.Sample(sampler_Grid, uv).xy, float2(2, 1));
    EXPECT(_Grid.Sample(sampler_Grid, uv, int2(1, -1)).xy, float2(3, 0));
    EXPECT(_Grid.SampleLevel(sampler_Grid, uv, 0, int2(-ONE_INT, 2)).xy, float2(1, 3));
    EXPECT(_Grid.SampleLevel(my_linear_clamp_sampler, float2(0.5, 7), 0).xy, float2(1.5, 3));
    EXPECT(_Grid.SampleBias(PointRepeat, uv + 3, 0).xy, float2(2, 1));
    EXPECT(_Grid.SampleGrad(PointRepeat, uv, float2(0.5, 0), float2(0, 0.5)).xy, float2(2.5, 0.5));
    EXPECT(_Layers.Sample(PointRepeat, float3(uv, 2)), float3(2, 1, 2));
    EXPECT(_Volume.SampleLevel(PointRepeat, float3(uv, 0), 0), 2);
    EXPECT(_Cube.Sample(PointRepeat, float3(-1, 0, 0)).z, 1);

    EXPECT(_Grid.Load(int3(3, 2, 0)).xy + _Grid.Load(int3(0, 0, 1), int2(1, 0)).xy, float2(5.5, 2.5));
    EXPECT(_Grid[uint2(1, 3)].xy + _Grid.mips[2][uint2(0, 0)].xy, float2(2.5, 4.5));
    EXPECT(_Layers.Load(int4(1, 2, 1, 0)), float3(1, 2, 1));
    EXPECT(_Grid.Gather(PointRepeat, 0.5), float4(1, 2, 2, 1));
    EXPECT(_Grid.GatherGreen(PointRepeat, 0.5, int2(0, 1)), float4(3, 3, 2, 2));
    EXPECT(_Grid.GatherRed(PointRepeat, 0.5, int2(-1, 0), int2(1, 0), int2(0, 0), int2(2, 0)), float4(0, 3, 2, 3));
    EXPECT(_Grid.CalculateLevelOfDetail(my_linear_clamp_sampler, uv), 0);

    uint width, height, levels;
    float3 size;
    _Grid.GetDimensions(1, width, height, levels);
    _Layers.GetDimensions(size.x, size.y, size.z);
    EXPECT(uint3(width, height, levels), uint3(2, 2, 3));
    EXPECT(size, float3(4, 4, 3));
}
