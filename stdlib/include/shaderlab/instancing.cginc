// The instance's number, and properties that differ between instances.

#define UNITY_SUPPORT_INSTANCING

// A group of uniforms that instances share.
#define UNITY_INSTANCING_CBUFFER_SCOPE_BEGIN(name) cbuffer name {
#define UNITY_INSTANCING_CBUFFER_SCOPE_END }

// Per-instance data comes from arrays, or from a function of the shader's own.
#ifdef INSTANCING_ON
#define UNITY_INSTANCING_ENABLED
#define SHADERLAB_HAS_INSTANCE_ID
#endif
#ifdef PROCEDURAL_INSTANCING_ON
#define UNITY_PROCEDURAL_INSTANCING_ENABLED
#define SHADERLAB_HAS_INSTANCE_ID
#endif

#ifdef SHADERLAB_HAS_INSTANCE_ID
int unity_InstanceCount;       // Instances in this draw.
int unity_BaseInstanceID;      // Where they start in the arrays.
static uint unity_InstanceID;  // The current one's place there.

// Makes an instance current.
void UnitySetupInstanceID(uint number) { unity_InstanceID = unity_BaseInstanceID + number; }

#ifdef UNITY_PROCEDURAL_INSTANCING_ENABLED
#ifndef UNITY_INSTANCING_PROCEDURAL_FUNC
#error procedural instancing needs `#pragma instancing_options procedural:FUNCTION`
#endif
void UNITY_INSTANCING_PROCEDURAL_FUNC();
#define SHADERLAB_LOAD_INSTANCE UNITY_INSTANCING_PROCEDURAL_FUNC();
#else
#define SHADERLAB_LOAD_INSTANCE
#endif

#define UNITY_GET_INSTANCE_ID(from) from.instanceID
#define UNITY_TRANSFER_INSTANCE_ID(from, to) to.instanceID = from.instanceID
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(from) \
    { UnitySetupInstanceID(from.instanceID); SHADERLAB_LOAD_INSTANCE }
#else
#define UNITY_TRANSFER_INSTANCE_ID(from, to)
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(from)
#endif

// The struct member that carries the number, and the statement that reads it. A shader may bring its own.
#ifndef UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_INPUT_INSTANCE_ID DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#endif
#ifndef UNITY_SETUP_INSTANCE_ID
#define UNITY_SETUP_INSTANCE_ID(from) DEFAULT_UNITY_SETUP_INSTANCE_ID(from)
#endif

// A buffer of properties: an array of structs, variables for the shader to fill, or plain uniforms.
#if defined(UNITY_INSTANCING_ENABLED)
#if defined(UNITY_FORCE_MAX_INSTANCE_COUNT)
#define UNITY_INSTANCED_ARRAY_SIZE UNITY_FORCE_MAX_INSTANCE_COUNT
#elif defined(UNITY_MAX_INSTANCE_COUNT)
#define UNITY_INSTANCED_ARRAY_SIZE UNITY_MAX_INSTANCE_COUNT
#else
#define UNITY_INSTANCED_ARRAY_SIZE 128  // Two matrices each fill the least uniform block that targets promise.
#endif
#define UNITY_INSTANCING_BUFFER_START(name) cbuffer UnityInstancing_##name { struct shaderlab_Instance_##name {
#define UNITY_INSTANCING_BUFFER_END(name) } name##Array[UNITY_INSTANCED_ARRAY_SIZE]; }
#define UNITY_DEFINE_INSTANCED_PROP(Type, property) Type property;
#define SHADERLAB_INSTANCED(name, property) name##Array[unity_InstanceID].property
#else
#define UNITY_INSTANCING_BUFFER_START(name)
#define UNITY_INSTANCING_BUFFER_END(name)
#ifdef UNITY_PROCEDURAL_INSTANCING_ENABLED
#define UNITY_DEFINE_INSTANCED_PROP(Type, property) static Type property;
#else
#define UNITY_DEFINE_INSTANCED_PROP(Type, property) Type property;
#endif
#define SHADERLAB_INSTANCED(name, property) property
#endif

// The current instance's value: (buffer, property), or (property) from before buffers had names.
#define UNITY_ACCESS_INSTANCED_PROP(...) \
    SHADERLAB_THIRD(__VA_ARGS__, SHADERLAB_INSTANCED, SHADERLAB_INSTANCED_UNNAMED, 0)(__VA_ARGS__)
#define SHADERLAB_INSTANCED_UNNAMED(property) SHADERLAB_INSTANCED(shaderlab_Instanced, property)
#define SHADERLAB_THIRD(first, second, third, ...) third
