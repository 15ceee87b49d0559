// The arguments of an indirect draw, and vertex and instance numbers that mean the same on every API.
#ifndef UNITY_INDIRECT_INCLUDED
#define UNITY_INDIRECT_INCLUDED

uint unity_BaseCommandID;  // The first command of this batch.

// A draw's place in the buffer of commands.
uint GetCommandID(uint draw) { return draw + unity_BaseCommandID; }

// A command without indices.
struct IndirectDrawArgs {
    uint vertexCountPerInstance;
    uint instanceCount;
    uint startVertex;
    uint startInstance;
};

// A command with indices.
struct IndirectDrawIndexedArgs {
    uint indexCountPerInstance;
    uint instanceCount;
    uint startIndex;
    uint baseVertexIndex;
    uint startInstance;
};

// Reads a command.
void GetIndirectDrawArgs(out IndirectDrawArgs command, ByteAddressBuffer commands, uint place) {
    IndirectDrawArgs loaded = {commands.Load4(16 * place)};
    command = loaded;
}
void GetIndirectDrawArgs(out IndirectDrawIndexedArgs command, ByteAddressBuffer commands, uint place) {
    IndirectDrawIndexedArgs loaded = {commands.Load4(20 * place), commands.Load(20 * place + 16)};
    command = loaded;
}

// Whether SV_InstanceID and SV_VertexID count from the command's start, rather than from 0.
#if defined(SHADER_API_VULKAN) || defined(SHADER_API_METAL)
#define SHADERLAB_OFFSET_INSTANCES 1
#else
#define SHADERLAB_OFFSET_INSTANCES 0
#endif
#ifdef SHADER_API_D3D11
#define SHADERLAB_OFFSET_VERTICES 0
#else
#define SHADERLAB_OFFSET_VERTICES 1
#endif

// The number of instances, and an instance's number from 0 and from the command's start.
#define SHADERLAB_INSTANCE_QUERIES(Command) \
    uint GetIndirectInstanceCount(Command command) { return command.instanceCount; } \
    uint GetIndirectInstanceID(Command command, uint id) { \
        return id - SHADERLAB_OFFSET_INSTANCES * command.startInstance; \
    } \
    uint GetIndirectInstanceID_Base(Command command, uint id) { \
        return GetIndirectInstanceID(command, id) + command.startInstance; \
    }
SHADERLAB_INSTANCE_QUERIES(IndirectDrawArgs)
SHADERLAB_INSTANCE_QUERIES(IndirectDrawIndexedArgs)

// The same for vertices.
uint GetIndirectVertexCount(IndirectDrawArgs command) { return command.vertexCountPerInstance; }
uint GetIndirectVertexID(IndirectDrawArgs command, uint id) {
    return id - SHADERLAB_OFFSET_VERTICES * command.startVertex;
}
uint GetIndirectVertexID_Base(IndirectDrawArgs command, uint id) {
    return GetIndirectVertexID(command, id) + command.startVertex;
}
uint GetIndirectVertexCount(IndirectDrawIndexedArgs command) { return command.indexCountPerInstance; }
uint GetIndirectVertexID(IndirectDrawIndexedArgs command, uint id) { return id; }
uint GetIndirectVertexID_Base(IndirectDrawIndexedArgs command, uint id) { return id + command.startIndex; }

// With UNITY_INDIRECT_DRAW_ARGS defined as one of the structs, the same for the engine's own buffer.
#ifdef UNITY_INDIRECT_DRAW_ARGS
static UNITY_INDIRECT_DRAW_ARGS globalIndirectDrawArgs;
ByteAddressBuffer unity_IndirectDrawArgs;

// Call this first.
void InitIndirectDrawArgs(uint draw) {
    GetIndirectDrawArgs(globalIndirectDrawArgs, unity_IndirectDrawArgs, GetCommandID(draw));
}
uint GetIndirectVertexCount() { return GetIndirectVertexCount(globalIndirectDrawArgs); }
uint GetIndirectVertexID(uint id) { return GetIndirectVertexID(globalIndirectDrawArgs, id); }
uint GetIndirectVertexID_Base(uint id) { return GetIndirectVertexID_Base(globalIndirectDrawArgs, id); }
uint GetIndirectInstanceCount() { return GetIndirectInstanceCount(globalIndirectDrawArgs); }
uint GetIndirectInstanceID(uint id) { return GetIndirectInstanceID(globalIndirectDrawArgs, id); }
uint GetIndirectInstanceID_Base(uint id) { return GetIndirectInstanceID_Base(globalIndirectDrawArgs, id); }
#endif

#endif
