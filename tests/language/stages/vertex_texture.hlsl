#pragma vertex vert
#pragma fragment frag
sampler2D _Grid;
float shared_by_both(float2 uv) { return tex2D(_Grid, uv).x + ddx(uv.x); }

float4 vert(float2 corner : POSITION, out float2 texel : TEXCOORD0, uniform float extra = 4) : SV_Position {
    texel = float2(tex2Dlod(_Grid, float4(0.875, 0, 0, 0)).x + extra, shared_by_both(0.625));
    return cover(corner);
}

struct Targets { half4 color : SV_Target0; float depth : SV_Depth; };
Targets frag(float2 texel : TEXCOORD0) {
    EXPECT(texel, float2(7, 2));
    Targets targets = {verdict(), 0.25};
    return targets;
}
