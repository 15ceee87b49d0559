// What the Standard shader's vertex programs have in common.

// Light-map coordinates if there are light maps, else the vertex's share of ambient light.
half4 VertexGIForward(VertexInput vertex, float3 position, half3 normal) {
    half4 indirect = 0;
#if defined(LIGHTMAP_ON)
    indirect.xy = unity_LightmapST.xy * vertex.uv1 + unity_LightmapST.zw;
#elif UNITY_SHOULD_SAMPLE_SH && defined(VERTEXLIGHT_ON)
    indirect.rgb = ShadeSHPerVertex(normal, shaderlab_VertexLights(position, normal));
#elif UNITY_SHOULD_SAMPLE_SH
    indirect.rgb = ShadeSHPerVertex(normal, 0);
#endif
#ifdef DYNAMICLIGHTMAP_ON
    indirect.zw = unity_DynamicLightmapST.xy * vertex.uv2 + unity_DynamicLightmapST.zw;
#endif
    return indirect;
}

// The world-space tangent frame, with `passenger` in its w.
void shaderlab_PackFrame(VertexInput vertex, float3 passenger, out float4 frame[3]) {
    float3 normal = UnityObjectToWorldNormal(vertex.normal);
#ifdef _TANGENT_TO_WORLD
    float3x3 rows = CreateTangentToWorldPerVertex(normal, UnityObjectToWorldDir(vertex.tangent.xyz), vertex.tangent.w);
#else
    float3x3 rows = float3x3(0, 0, 0, 0, 0, 0, normal);
#endif
    frame[0] = float4(rows[0], passenger.x);
    frame[1] = float4(rows[1], passenger.y);
    frame[2] = float4(rows[2], passenger.z);
}

#ifdef _PARALLAXMAP
half3 shaderlab_TangentToEye(VertexInput v) {
    TANGENT_SPACE_ROTATION;
    return mul(rotation, ObjSpaceViewDir(v.vertex));
}
#define SHADERLAB_PACK_BASE_FRAME(result, vertex, position) \
    result.posWorld = position; \
    shaderlab_PackFrame(vertex, shaderlab_TangentToEye(vertex), result.tangentToWorldAndPackedData)
#else
#define SHADERLAB_PACK_BASE_FRAME(result, vertex, position) \
    shaderlab_PackFrame(vertex, position, result.tangentToWorldAndPackedData)
#endif

// Declares `result` with the members that every pass has, and the world `position`.
#define SHADERLAB_BEGIN_STANDARD_VERTEX(Output) \
    UNITY_SETUP_INSTANCE_ID(v); \
    float3 position = mul(unity_ObjectToWorld, v.vertex).xyz; \
    Output result = (Output)0; \
    result.pos = UnityObjectToClipPos(v.vertex); \
    result.tex = TexCoords(v); \
    result.eyeVec.xyz = NormalizePerVertexNormal(position - _WorldSpaceCameraPos)
