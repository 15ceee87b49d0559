// Shared by the Standard shader and by surface shaders, so it keeps to names that Unity's headers have.
#ifndef SHADERLAB_GI_INPUT_INCLUDED
#define SHADERLAB_GI_INPUT_INCLUDED

// A UnityGIInput with the reflection probes filled in, but no ambient light or light-map coordinates.
UnityGIInput shaderlab_GIInput(UnityLight light, float3 position, half3 toEye, half share) {
    UnityGIInput scene = (UnityGIInput)0;
    scene.light = light;
    scene.atten = share;
    scene.worldPos = position;
    scene.worldViewDir = toEye;
#if defined(UNITY_SPECCUBE_BOX_PROJECTION) || defined(UNITY_SPECCUBE_BLENDING)
    scene.boxMin[0] = unity_SpecCube0_BoxMin;
    scene.boxMin[1] = unity_SpecCube1_BoxMin;
#endif
    scene.probeHDR[0] = unity_SpecCube0_HDR;
    scene.probeHDR[1] = unity_SpecCube1_HDR;
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    scene.probePosition[0] = unity_SpecCube0_ProbePosition;
    scene.probePosition[1] = unity_SpecCube1_ProbePosition;
    scene.boxMax[0] = unity_SpecCube0_BoxMax;
    scene.boxMax[1] = unity_SpecCube1_BoxMax;
#endif
    return scene;
}

// The four lesser point lights of a ForwardBase pass.
half3 shaderlab_VertexLights(float3 position, half3 normal) {
    return Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].xyz,
                             unity_LightColor[1].xyz, unity_LightColor[2].xyz, unity_LightColor[3].xyz,
                             unity_4LightAtten0, position, normal);
}

#endif
