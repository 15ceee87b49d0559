// Vertices pass through as they are; the domain program blends them and then does the usual vertex work.

#define SHADERLAB_DECLARE_ATTRIBUTE(Type, name, blend) Type name : CORNER_##name##_X;
#define SHADERLAB_COPY_ATTRIBUTE(Type, name, blend) to.name = from.name;
#define SHADERLAB_BLEND_ATTRIBUTE(Type, name, blend) blended.name = blend(name);
#define SHADERLAB_WEIGHTED(name) corners[0].name * weights.x + corners[1].name * weights.y + corners[2].name * weights.z
#define SHADERLAB_FIRST(name) corners[0].name

struct shaderlab_Corner {
    SHADERLAB_ATTRIBUTES(SHADERLAB_DECLARE_ATTRIBUTE)
};

shaderlab_Corner shaderlab_PassCorner(shaderlab_Attributes from) {
    shaderlab_Corner to;
    SHADERLAB_ATTRIBUTES(SHADERLAB_COPY_ATTRIBUTE)
    return to;
}

shaderlab_Attributes shaderlab_AttributesOf(shaderlab_Corner from) {
    shaderlab_Attributes to = (shaderlab_Attributes)0;
    SHADERLAB_ATTRIBUTES(SHADERLAB_COPY_ATTRIBUTE)
    return to;
}

UnityTessellationFactors shaderlab_PatchFactors(InputPatch<shaderlab_Corner, 3> corners) {
    float4 factors = shaderlab_EdgeFactors(shaderlab_AttributesOf(corners[0]), shaderlab_AttributesOf(corners[1]),
                                           shaderlab_AttributesOf(corners[2]));
    UnityTessellationFactors result = {factors};
    return result;
}

[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("shaderlab_PatchFactors")]
shaderlab_Corner shaderlab_Hull(InputPatch<shaderlab_Corner, 3> corners, uint index : SV_OutputControlPointID) {
    return corners[index];
}

#ifdef SHADERLAB_PHONG
// The step from a point to the plane that touches a corner.
float3 shaderlab_ToTangentPlane(float3 position, shaderlab_Corner corner) {
    return corner.normal.xyz * dot(corner.vertex.xyz - position, corner.normal.xyz);
}
#endif

[domain("tri")]
shaderlab_Varyings shaderlab_Domain(UnityTessellationFactors factors, const OutputPatch<shaderlab_Corner, 3> corners,
                                    float3 weights : SV_DomainLocation) {
    shaderlab_Attributes blended = (shaderlab_Attributes)0;
    SHADERLAB_ATTRIBUTES(SHADERLAB_BLEND_ATTRIBUTE)
#ifdef SHADERLAB_PHONG
    blended.vertex.xyz += SHADERLAB_PHONG * (weights.x * shaderlab_ToTangentPlane(blended.vertex.xyz, corners[0]) +
                                             weights.y * shaderlab_ToTangentPlane(blended.vertex.xyz, corners[1]) +
                                             weights.z * shaderlab_ToTangentPlane(blended.vertex.xyz, corners[2]));
#endif
    return shaderlab_Vertex(blended);
}
