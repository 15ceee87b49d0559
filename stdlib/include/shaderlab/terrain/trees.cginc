// Trees that bend in the wind and flatten into billboards.

float4 _Wind;                     // Direction, and the strength of gusts.
float4x4 _TerrainEngineBendTree;  // The pose of a tree that is fully bent.
float4 _TreeInstanceScale;        // This tree's size.
fixed4 _TreeInstanceColor;        // Its tint.
float _SquashAmount;              // 0 when it is as flat as its billboard, 1 when whole.
float4 _SquashPlaneNormal;        // The plane that it flattens onto.

// The camera as billboards see it. Pos.w is its tilt, Up.w how far corners lean toward it.
float4 _TreeBillboardCameraPos, _TreeBillboardCameraFront, _TreeBillboardCameraUp;
float3 _TreeBillboardCameraRight;
float4 _TreeBillboardDistances;  // x is the squared draw distance.

// A vertex of a tree.
struct appdata_tree {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    fixed4 color : COLOR;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A corner of its billboard.
struct appdata_tree_billboard {
    float4 vertex : POSITION;
    fixed4 color : COLOR;
    float4 texcoord : TEXCOORD0;
    float2 texcoord1 : TEXCOORD1;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// Flattens a vertex by _SquashAmount.
float4 Squash(float4 vertex) {
    float height = dot(_SquashPlaneNormal, float4(vertex.xyz, 1));
    return float4(vertex.xyz - (1 - _SquashAmount) * height * _SquashPlaneNormal.xyz, 1);
}

// Scales, bends and flattens a vertex.
void TerrainAnimateTree(inout float4 vertex, float bend) {
    float3 scaled = vertex.xyz * _TreeInstanceScale.xyz;
    vertex = Squash(float4(lerp(scaled, mul((float3x3)_TerrainEngineBendTree, scaled), bend), 1));
}

// Spreads a corner across the view, unless it is too far to draw.
void TerrainBillboardTree(inout float4 vertex, float2 corner, float heightFromAbove) {
    float3 away = vertex.xyz - _TreeBillboardCameraPos.xyz;
    if (dot(away, away) > _TreeBillboardDistances.x) return;
    vertex.xyz += corner.x * _TreeBillboardCameraRight +
                  lerp(corner.y, heightFromAbove, _TreeBillboardCameraPos.w) * _TreeBillboardCameraUp.xyz +
                  abs(corner.x) * _TreeBillboardCameraUp.w * _TreeBillboardCameraFront.xyz;
}

// Turns a leaf toward the camera if its tangent's w is 0; the normal then holds its corner.
void ExpandBillboard(float4x4 toView, inout float4 vertex, inout float3 normal, inout float4 tangent) {
    float turns = 1 - abs(tangent.w);
    vertex += turns * (normal.x * toView[0] + normal.y * toView[1]);
    normal = lerp(normal, normalize(mul(float4(normal, 0), toView)).xyz, turns);
    tangent = lerp(tangent, float4(normalize(mul(float4(tangent.xyz, 0), toView)).xyz, -1), turns);
}

// Waves from 0 to 1 and back, with period 1.
float4 TriangleWave(float4 phase) { return abs(2 * frac(phase + 0.5) - 1); }
float4 SmoothCurve(float4 level) { return (3 - 2 * level) * level * level; }
float4 SmoothTriangleWave(float4 phase) { return SmoothCurve(TriangleWave(phase)); }

// A vertex in the wind. `give` is its branch's phase, its flutter, and how far trunk and branch bend.
float4 AnimateVertex(float4 vertex, float3 normal, float4 give) {
    float branch = give.x + unity_ObjectToWorld[0].w + unity_ObjectToWorld[1].w + unity_ObjectToWorld[2].w;
    float leaf = (vertex.x + vertex.y + vertex.z) * (give.y + branch);
    float4 phases = (_Time.y + float4(leaf, leaf, branch, branch)) * float4(1.975, 0.793, 0.375, 0.193);
    float4 waves = SmoothTriangleWave(2 * frac(phases) - 1);
    float flutter = 0.1 * give.y * (waves.x + waves.y);
    float swing = give.w * (waves.z + waves.w);
    float3 gust = float3(flutter * normal.x, 0.3 * swing, flutter * normal.z) + swing * _Wind.xyz;
    return vertex + float4(gust * _Wind.w + give.z * _Wind.xyz, 0);
}
