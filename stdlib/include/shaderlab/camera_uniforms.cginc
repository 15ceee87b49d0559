// Time, the camera and the object being drawn. t is seconds; n and f are the clip distances.

float4 unity_DeltaTime;  // Frame time, its reciprocal, and both again smoothed.
float4 _Time;            // t/20, t, 2t, 3t.
float4 _CosTime;         // Of t/8, t/4, t/2, t.
float4 _SinTime;         // Likewise.

float4x4 unity_MatrixVP;                // World space to clip space.
float4x4 unity_MatrixV;                 // World space to view space, which looks down -z.
float4x4 unity_MatrixInvV;              // And back.
float4x4 glstate_matrix_projection;     // View space to clip space.
float4x4 unity_CameraToWorld;           // The camera's pose, looking down +z.
float4x4 unity_WorldToCamera;           // Its inverse.
float4x4 unity_CameraProjection;        // The camera's own projection, even while shadows are drawn.
float4x4 unity_CameraInvProjection;     // Its inverse.
float4 unity_CameraWorldClipPlanes[6];  // Facing inward: left, right, bottom, top, near, far.
float3 _WorldSpaceCameraPos;            // The eye.
float4 _ScreenParams;                   // Width, height, 1 + 1/width, 1 + 1/height.
float4 _ProjectionParams;               // -1 if the projection is flipped, else 1; n; f; 1/f.
float4 unity_OrthoParams;               // Half width, half height, 0, and 1 if orthographic.
float4 _ZBufferParams;                  // Coefficients of Linear01Depth and LinearEyeDepth.
int unity_StereoEyeIndex;               // 0, the only view.

float4 unity_FogParams;  // Coefficients of the three fog curves.
fixed4 unity_FogColor;   // What distant things fade to.

float4x4 unity_WorldToObject;                  // World space to object space.
float4x4 unity_ObjectToWorld;                  // And back.
float4x4 glstate_matrix_transpose_modelview0;  // Object space to view space, transposed.
float4 unity_WorldTransformParams;             // w is -1 if the object is mirrored, else 1.
float4 unity_RenderingLayer;                   // x holds the bits of the layer mask.
float4 unity_LODFade;                          // Progress of a cross-fade, smooth and in 16 steps.

// Products of the above, worked out only by programs that read them.
static float4x4 unity_MatrixMV = mul(unity_MatrixV, unity_ObjectToWorld);
static float4x4 unity_MatrixMVP = mul(unity_MatrixVP, unity_ObjectToWorld);
static float4x4 unity_MatrixITMV = transpose(mul(unity_WorldToObject, unity_MatrixInvV));
static float4x4 unity_MatrixTMV = transpose(unity_MatrixMV);

// The documented names: Model, View, Projection, Inverse, Transposed.
#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_MV unity_MatrixMV
#define UNITY_MATRIX_MVP unity_MatrixMVP
#define UNITY_MATRIX_V unity_MatrixV
#define UNITY_MATRIX_VP unity_MatrixVP
#define UNITY_MATRIX_P glstate_matrix_projection
#define UNITY_MATRIX_I_V unity_MatrixInvV
#define UNITY_MATRIX_T_MV unity_MatrixTMV
#define UNITY_MATRIX_IT_MV unity_MatrixITMV

// Texture matrices are the identity; tiling is in each texture's _ST.
#define UNITY_MATRIX_TEXTURE0 float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
#define UNITY_MATRIX_TEXTURE1 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE2 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE3 UNITY_MATRIX_TEXTURE0
