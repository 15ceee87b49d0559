// The words that a SetTexture stage is written in.

// Sources of coordinates: the mesh's, and each kind of TexGen.
#define SHADERLAB_MESH(stream) float4(v.stream.xyz, 1)
#define SHADERLAB_OBJECT_LINEAR v.vertex
#define SHADERLAB_EYE_LINEAR float4(viewPosition, 1)
#define SHADERLAB_CUBE_NORMAL float4(mul(viewNormal, (float3x3)UNITY_MATRIX_V), 1)
#define SHADERLAB_CUBE_REFLECT float4(mul(reflect(viewPosition, viewNormal), (float3x3)UNITY_MATRIX_V), 1)
#define SHADERLAB_SPHERE_MAP \
    float4(0.5 + 0.5 * normalize(reflect(normalize(viewPosition), viewNormal) + float3(0, 0, 1)).xy, 0, 1)

float4 shaderlab_Tiled(float4 at, float4 tiling) { return float4(at.xy * tiling.xy + at.w * tiling.zw, at.zw); }

// Look-ups at `at`, by the kind of texture.
#define SHADERLAB_FLAT(image) tex2Dproj(image, at)
#define SHADERLAB_VOLUME(image) tex3D(image, at.xyz)
#define SHADERLAB_CUBE(image) texCUBE(image, at.xyz)
#define SHADERLAB_LIGHTMAP UNITY_SAMPLE_TEX2D(unity_Lightmap, at.xy)

// Combiners, with their operands in the order that they are written.
#define SHADERLAB_REPLACE(a, b, c) (a)
#define SHADERLAB_MULTIPLY(a, b, c) (a * b)
#define SHADERLAB_ADD(a, b, c) (a + b)
#define SHADERLAB_ADD_SIGNED(a, b, c) (a + b - 0.5)
#define SHADERLAB_SUBTRACT(a, b, c) (a - b)
#define SHADERLAB_DOT3(a, b, c) dot(2 * a.rgb - 1, 2 * b.rgb - 1).xxxx
#define SHADERLAB_LERP(a, b, c) lerp(c, a, b.w)
#define SHADERLAB_MULTIPLY_ADD(a, b, c) (a * b.w + c)
#define SHADERLAB_MULTIPLY_ADD_SIGNED(a, b, c) (a * b.w + c - 0.5)
#define SHADERLAB_MULTIPLY_SUBTRACT(a, b, c) (a * b.w - c)
