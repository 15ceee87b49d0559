// Ready-made inputs and outputs of vertex programs.

// Position, normal and one set of texture coordinates.
struct appdata_base {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// Those and a tangent.
struct appdata_tan {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// Those, three more sets of coordinates and a colour.
struct appdata_full {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    fixed4 color : COLOR;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A corner of a full-screen effect.
struct appdata_img {
    float4 vertex : POSITION;
    half2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What vert_img hands on.
struct v2f_img {
    float4 pos : SV_POSITION;
    half2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The vertex program of most full-screen effects.
v2f_img vert_img(appdata_img corner) {
    UNITY_SETUP_INSTANCE_ID(corner);
    v2f_img result = (v2f_img)0;
    result.pos = UnityObjectToClipPos(corner.vertex);
    result.uv = corner.texcoord;
    return result;
}
