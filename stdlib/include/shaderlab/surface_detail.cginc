// Scaling, blending and deriving normals.

// Below target 3.0 the strength of a normal map is ignored.
#if SHADER_TARGET >= 30
#define SHADERLAB_BUMP(strength) strength
#else
#define SHADERLAB_BUMP(strength) 1
#endif

// UnpackNormal and its kin, with the slope multiplied.
half3 UnpackScaleNormalDXT5nm(half4 texel, half strength) {
    return shaderlab_NormalFromSlope((texel.ag * 2 - 1) * SHADERLAB_BUMP(strength));
}
half3 UnpackScaleNormalRGorAG(half4 texel, half strength) {
#ifdef UNITY_NO_DXT5nm
    return UnpackNormal(texel) * half3(SHADERLAB_BUMP(strength), SHADERLAB_BUMP(strength), 1);
#else
    return UnpackNormalWithScale(texel, SHADERLAB_BUMP(strength));
#endif
}
half3 UnpackScaleNormal(half4 texel, half strength) { return UnpackScaleNormalRGorAG(texel, strength); }

// Lays one tangent-space normal over another.
half3 BlendNormals(half3 base, half3 detail) { return normalize(half3(base.xy + detail.xy, base.z * detail.z)); }

// The same shift as ParallaxOffset.
half2 ParallaxOffset1Step(half height, half amplitude, half3 toEye) { return ParallaxOffset(height, amplitude, toEye); }

// Rows of tangent, binormal and normal, allowing for mirrored objects.
half3x3 CreateTangentToWorldPerVertex(half3 normal, half3 tangent, half handedness) {
    return half3x3(tangent, cross(normal, tangent) * (handedness * unity_WorldTransformParams.w), normal);
}

// The gradient of a height along a surface, from how position and height change across the screen.
half3 CalculateSurfaceGradient(half3 normal, half3 across, half3 down, half riseAcross, half riseDown) {
    half3 dualAcross = cross(down, normal);
    return (dualAcross * riseAcross + cross(normal, across) * riseDown) / dot(dualAcross, across);
}

// The normal of a surface displaced by that height.
half3 PerturbNormal(half3 normal, half3 across, half3 down, half riseAcross, half riseDown) {
    return normalize(normal - CalculateSurfaceGradient(normal, across, down, riseAcross, riseDown));
}

// The same from the height's gradient in texture space, with no need of tangents.
half3 CalculateSurfaceNormal(half3 position, half3 normal, half2 slope, half2 uv) {
    return PerturbNormal(normal, ddx(position), ddy(position), dot(slope, ddx(uv)), dot(slope, ddy(uv)));
}
