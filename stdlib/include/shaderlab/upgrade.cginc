// Old names that Unity rewrites when it imports a shader. Precedes every CGPROGRAM.

// Transforms.
#define _Object2World unity_ObjectToWorld
#define _World2Object unity_WorldToObject
#define _CameraToWorld unity_CameraToWorld
#define _WorldToCamera unity_WorldToCamera
#define glstate_matrix_mvp UNITY_MATRIX_MVP
#define glstate_matrix_modelview0 UNITY_MATRIX_MV
#define glstate_matrix_invtrans_modelview0 UNITY_MATRIX_IT_MV
#define glstate_matrix_texture0 UNITY_MATRIX_TEXTURE0
#define glstate_matrix_texture1 UNITY_MATRIX_TEXTURE1
// Scale is part of the object matrix, so there is none left to undo.
#define unity_Scale float4(1, 1, 1, 1)

// Lights, shadows and projectors.
#define _LightMatrix0 unity_WorldToLight
#define unity_World2Shadow unity_WorldToShadow
#define _World2Shadow unity_WorldToShadow[0]
#define _World2Shadow1 unity_WorldToShadow[1]
#define _World2Shadow2 unity_WorldToShadow[2]
#define _World2Shadow3 unity_WorldToShadow[3]
#define _Projector unity_Projector
#define _ProjectorClip unity_ProjectorClip
#define _ProjectorDistance unity_ProjectorDistance

// Instancing, from when buffers had no names.
#define UNITY_INSTANCE_ID UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_INSTANCING_CBUFFER_START(name) UNITY_INSTANCING_BUFFER_START(name)
#define UNITY_INSTANCING_CBUFFER_END UNITY_INSTANCING_BUFFER_END(shaderlab_Instanced)
