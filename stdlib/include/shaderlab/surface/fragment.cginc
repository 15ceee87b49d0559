// What the fragment program of every pass begins with: fill in Input, and run the surface function.

float3 shaderlab_ToEye(shaderlab_Varyings fragment) {
#if defined(SHADERLAB_INTERPOLATES_VIEW) && !defined(SHADERLAB_HALF_AS_VIEW)
    return normalize(fragment.vertexView);
#else
    return normalize(UnityWorldSpaceViewDir(fragment.worldPosition));
#endif
}

shaderlab_Input shaderlab_FillInput(shaderlab_Varyings fragment, bool isFront) {
    shaderlab_Input given = (shaderlab_Input)0;
    SHADERLAB_CARRIED(SHADERLAB_LOAD_CARRIED)
    float3 toEye = shaderlab_ToEye(fragment);

    // Each SHADERLAB_INPUT_ macro is the type that the shader gave that member.
#ifdef SHADERLAB_INPUT_worldPos
    given.worldPos = (SHADERLAB_INPUT_worldPos)float4(fragment.worldPosition, 1);
#endif
#ifdef SHADERLAB_INPUT_screenPos
    given.screenPos = (SHADERLAB_INPUT_screenPos)fragment.screenPosition;
#endif
#ifdef SHADERLAB_WRITES_NORMAL
    // The normal is not known yet, so worldNormal stays 0 and worldRefl is the ray before it is reflected.
    float3x3 toTangent = float3x3(fragment.worldTangent, fragment.worldBinormal, fragment.worldNormal);
#ifdef SHADERLAB_INPUT_worldRefl
    given.worldRefl = (SHADERLAB_INPUT_worldRefl)float4(-toEye, 0);
#endif
#ifdef SHADERLAB_INPUT_internalSurfaceTtoW0
    given.internalSurfaceTtoW0 = toTangent._11_21_31;
    given.internalSurfaceTtoW1 = toTangent._12_22_32;
    given.internalSurfaceTtoW2 = toTangent._13_23_33;
#endif
#ifdef SHADERLAB_CONVERTS_NORMALS
    shaderlab_normalIsMapped = true;
    shaderlab_normalBasis = toTangent;
#endif
    toEye = mul(toTangent, toEye);
#else
#ifdef SHADERLAB_INPUT_worldNormal
    given.worldNormal = (SHADERLAB_INPUT_worldNormal)float4(fragment.worldNormal, 0);
#endif
#ifdef SHADERLAB_INPUT_worldRefl
    given.worldRefl = (SHADERLAB_INPUT_worldRefl)float4(fragment.worldReflection, 0);
#endif
#endif
#ifdef SHADERLAB_INPUT_viewDir
    given.viewDir = (SHADERLAB_INPUT_viewDir)float4(toEye, 0);
#endif

#define SHADERLAB_FACING_SIGN(name) given.name = isFront ? 1 : -1;
#define SHADERLAB_FACING_FLAG(name) given.name = isFront;
#ifdef SHADERLAB_FACING
    SHADERLAB_FACING
#endif
#ifdef SHADERLAB_INPUT_instanceID
    UNITY_TRANSFER_INSTANCE_ID(fragment, given);
#endif
    return given;
}

// The surface, with its Normal in world space.
shaderlab_Surface shaderlab_RunSurface(shaderlab_Varyings fragment, bool isFront, out shaderlab_Input given) {
    UNITY_SETUP_INSTANCE_ID(fragment);
#ifdef SHADERLAB_CROSSFADES
    UNITY_APPLY_DITHER_CROSSFADE(fragment.pos.xy);
#endif
    given = shaderlab_FillInput(fragment, isFront);
    shaderlab_Surface surface = (shaderlab_Surface)0;
#ifdef SHADERLAB_HAS_Occlusion
    surface.Occlusion = 1;
#endif
#if defined(SHADERLAB_WRITES_NORMAL)
    surface.Normal.z = 1;
#elif defined(SHADERLAB_HAS_Normal)
    surface.Normal.xyz = fragment.worldNormal;
#endif
    shaderlab_DescribeSurface(given, surface);
#ifdef SHADERLAB_WRITES_NORMAL
    float3x3 toTangent = float3x3(fragment.worldTangent, fragment.worldBinormal, fragment.worldNormal);
    surface.Normal.xyz = normalize(mul(surface.Normal.xyz, toTangent));
#endif
    return surface;
}

// A fragment program's parameters, and the statement that declares `given` and `surface` from them.
#ifdef SHADERLAB_FACING
#define SHADERLAB_FRAGMENT_PARAMETERS shaderlab_Varyings fragment, bool isFront : SV_IsFrontFace
#define SHADERLAB_IS_FRONT isFront
#else
#define SHADERLAB_FRAGMENT_PARAMETERS shaderlab_Varyings fragment
#define SHADERLAB_IS_FRONT true
#endif
#define SHADERLAB_RUN_SURFACE \
    shaderlab_Input given; \
    shaderlab_Surface surface = shaderlab_RunSurface(fragment, SHADERLAB_IS_FRONT, given)

#if defined(SHADERLAB_TAKES_INDIRECT_LIGHT) && defined(SHADERLAB_MODEL_TAKES_GI)
// Has the model gather indirect light and attenuate `light`. It may change the surface as it does.
UnityGI shaderlab_Gather(inout shaderlab_Surface surface, shaderlab_Varyings fragment, UnityLight light, half share) {
    UnityGIInput scene = shaderlab_GIInput(light, fragment.worldPosition, shaderlab_ToEye(fragment), share);
    scene.ambient = fragment.vertexLight;
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
    scene.lightmapUV = fragment.lightmapUV;
#endif
#ifdef SHADERLAB_MODEL_GI
    UnityGI gi = (UnityGI)0;
    gi.light = light;
    SHADERLAB_MODEL_GI(surface, scene, gi);
    return gi;
#else
    return UnityGI_Base(scene, 1, fragment.worldNormal);
#endif
}
#endif
