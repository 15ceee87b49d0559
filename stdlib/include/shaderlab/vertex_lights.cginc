// Diffuse lighting that is cheap enough to do for each vertex.

// Four point lights, with one light in each component of `x`, `y`, `z` and `falloff`. All in world space.
float3 Shade4PointLights(float4 x, float4 y, float4 z, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloff, float3 position, float3 normal) {
    x -= position.x;
    y -= position.y;
    z -= position.z;
    float4 squaredDistance = max(x * x + y * y + z * z, 1e-6);
    float4 facing = max((x * normal.x + y * normal.y + z * normal.z) * rsqrt(squaredDistance), 0);
    float4 share = facing / (1 + squaredDistance * falloff);
    return color0 * share.x + color1 * share.y + color2 * share.z + color3 * share.w;
}

// Ambient light and the first `count` lights of a Vertex pass, for an object-space vertex.
float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int count, bool withCones) {
    float3 viewPosition = UnityObjectToViewPos(vertex);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
    float3 sum = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int index = 0; index < count; index++) {
        float4 place = unity_LightPosition[index];
        float4 falloff = unity_LightAtten[index];
        float3 way = place.xyz - viewPosition * place.w;
        float squaredDistance = max(dot(way, way), 1e-6);
        way *= rsqrt(squaredDistance);
        float share = max(dot(viewNormal, way), 0) / (1 + squaredDistance * falloff.z);
        if (withCones) share *= saturate((max(dot(way, unity_SpotDirection[index].xyz), 0) - falloff.x) * falloff.y);
        sum += share * unity_LightColor[index].rgb;
    }
    return sum;
}

// The same for four lights, with spot lights taken as point lights.
float3 ShadeVertexLights(float4 vertex, float3 normal) { return ShadeVertexLightsFull(vertex, normal, 4, false); }

// A fragment that was lit at its vertices.
struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    fixed4 diff : COLOR0;
    fixed4 spec : COLOR1;
};

// Its colour with a texture whose alpha is gloss.
fixed4 VertexLight(v2f_vertex_lit fragment, sampler2D image) {
    fixed4 texel = tex2D(image, fragment.uv);
    return texel * fragment.diff + fixed4(fragment.spec.rgb * texel.a, 0);
}
