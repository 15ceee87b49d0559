Shader "Stdlib/indirect_draws" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityIndirect.cginc"

void checkAll(float4 pixel) {
    IndirectDrawArgs plain = {6, 5, 4, 3};
    IndirectDrawIndexedArgs indexed = {9, 8, 7, 2, 1};
    EXPECT(float4(GetIndirectVertexCount(plain), GetIndirectInstanceCount(plain), GetIndirectVertexCount(indexed),
           GetIndirectInstanceCount(indexed)),
           float4(6, 5, 9, 8));
    EXPECT(float4(GetIndirectVertexID(plain, 20), GetIndirectVertexID_Base(plain, 20), GetIndirectInstanceID(plain,
           20), GetIndirectInstanceID_Base(plain, 20)),
           float4(16, 20, 17, 20));
    EXPECT(float4(GetIndirectVertexID(indexed, 20), GetIndirectVertexID_Base(indexed, 20),
           GetIndirectInstanceID(indexed, 20), GetIndirectInstanceID_Base(indexed, 20)),
           float4(20, 27, 19, 20));
    EXPECT(GetCommandID(3), 3);
}
ENDHLSL
    } }
}
