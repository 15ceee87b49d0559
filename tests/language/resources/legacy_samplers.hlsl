sampler2D _Grid;
sampler3D _Volume;
samplerCUBE _Cube;
sampler _White = sampler_state { Filter = Linear; };

void test() {
    const float2 uv = float2(0.625, 0.375);
    EXPECT(tex2D(_Grid, uv), float4(2, 1, 0, 1));
    EXPECT(tex2Dproj(_Grid, float4(uv * 4, 9, 4)).xy, float2(2, 1));
    EXPECT(tex2Dlod(_Grid, float4(uv, 0, 1)).xy, float2(2.5, 0.5));
    EXPECT(tex2Dbias(_Grid, float4(uv, 0, -1)).xy, float2(2, 1));
    EXPECT(tex2Dgrad(_Grid, uv, float2(1, 0), float2(0, 1)).xy, 1.5);
    EXPECT(tex2D(_Grid, uv, 0, 0).xy, float2(2, 1));
    EXPECT(tex3D(_Volume, float3(uv, 0.875)).xyz, float3(2, 1, 3));
    EXPECT(texCUBE(_Cube, float3(0, -1, 0.1)).z, 3);
    EXPECT(texCUBElod(_Cube, float4(0.1, 0, 1, 0)).z, 4);
    EXPECT(tex1D(_White, 0.5) + tex2D(_White, uv), 2);
}
