// What a variant built `--with skinning` does to a vertex before the shader's own vertex function sees it.
// `setPose` in the runtime fills in the uniforms.

// Three rows for each bone.
float4 shaderlab_Bones[3 * 256];
// For each morph target in use, its first texel and its weight; two to a vector.
float4 shaderlab_MorphWeights[64 / 2];
// The numbers of bones and of morph targets in use.
float2 shaderlab_PoseCounts;
// For each morph target and vertex, the change of position, of normal and of tangent. Texels run on from row to row.
Texture2D<float4> shaderlab_Morphs;

struct shaderlab_Posed {
    float4 position : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
};

float3 shaderlab_MorphTexel(uint texel) { return shaderlab_Morphs.Load(int3(texel % 2048, texel / 2048, 0)).xyz; }

// One row of the blend of four bones.
float4 shaderlab_BoneRow(int4 rows, float4 weights) {
    return shaderlab_Bones[rows.x] * weights.x + shaderlab_Bones[rows.y] * weights.y +
           shaderlab_Bones[rows.z] * weights.z + shaderlab_Bones[rows.w] * weights.w;
}

// Morph targets come first, then bones. As in Unity, normals and tangents are not made unit length again.
shaderlab_Posed shaderlab_Deform(shaderlab_Posed given, float4 bones : BLENDINDICES,
                                      float4 weights : BLENDWEIGHT, uint vertex : SV_VertexID) {
    for (int i = 0; i < (int)shaderlab_PoseCounts.y; i++) {
        float4 two = shaderlab_MorphWeights[i >> 1];
        float2 morph = (i & 1) == 0 ? two.xy : two.zw;
        uint texel = (uint)morph.x + 3 * vertex;
        given.position.xyz += morph.y * shaderlab_MorphTexel(texel);
        given.normal += morph.y * shaderlab_MorphTexel(texel + 1);
        given.tangent.xyz += morph.y * shaderlab_MorphTexel(texel + 2);
    }
    if (shaderlab_PoseCounts.x > 0) {
        int4 rows = 3 * (int4)bones;
        float4 x = shaderlab_BoneRow(rows, weights);
        float4 y = shaderlab_BoneRow(rows + 1, weights);
        float4 z = shaderlab_BoneRow(rows + 2, weights);
        given.position.xyz = float3(dot(x, given.position), dot(y, given.position), dot(z, given.position));
        given.normal = float3(dot(x.xyz, given.normal), dot(y.xyz, given.normal), dot(z.xyz, given.normal));
        given.tangent.xyz = float3(dot(x.xyz, given.tangent.xyz), dot(y.xyz, given.tangent.xyz), dot(z.xyz, given.tangent.xyz));
    }
    return given;
}
