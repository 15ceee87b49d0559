// Settings of physically based lighting. Define one before the include to change it.
#ifndef UNITY_STANDARD_CONFIG_INCLUDED
#define UNITY_STANDARD_CONFIG_INCLUDED

// 1 for the GGX distribution, 0 for normalised Blinn-Phong.
#ifndef UNITY_BRDF_GGX
#define UNITY_BRDF_GGX 1
#endif

// Whether specular colour dims the albedo by its strongest channel, rather than channel by channel.
#ifndef UNITY_CONSERVE_ENERGY_MONOCHROME
#define UNITY_CONSERVE_ENERGY_MONOCHROME 1
#endif

// Whether specular colour dims the albedo at all.
#ifndef UNITY_CONSERVE_ENERGY
#define UNITY_CONSERVE_ENERGY 1
#endif

// The mip level of a reflection probe that stands for full roughness.
#ifndef UNITY_SPECCUBE_LOD_STEPS
#define UNITY_SPECCUBE_LOD_STEPS 6
#endif

// The curve with which reflection probes were blurred.
#ifndef UNITY_SPECCUBE_LOD_EXPONENT
#define UNITY_SPECCUBE_LOD_EXPONENT 1.5
#endif

// Whether the Standard shader squares up its tangent frame in each fragment.
#ifndef UNITY_TANGENT_ORTHONORMALIZE
#define UNITY_TANGENT_ORTHONORMALIZE 0
#endif

// Whether to prefer per-vertex work, as for weak devices.
#ifndef UNITY_STANDARD_SIMPLE
#define UNITY_STANDARD_SIMPLE 0
#endif

// Whether no band of the ambient probe is left to the vertex program.
#ifndef UNITY_SAMPLE_FULL_SH_PER_PIXEL
#define UNITY_SAMPLE_FULL_SH_PER_PIXEL (defined(LIGHTMAP_ON) && defined(LIGHTPROBE_SH))
#endif

// Features that need `#pragma target 3.0`.
#if SHADER_TARGET < 30
#undef _PARALLAXMAP
#undef UNITY_ENABLE_DETAIL_NORMALMAP
#undef UNITY_SPECCUBE_BLENDING
#undef UNITY_SPECCUBE_BOX_PROJECTION
#undef UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS
#endif

// The Standard shader's fragments get their world position, in the tangents' w unless parallax needs that.
#define UNITY_REQUIRE_FRAG_WORLDPOS 1
#ifdef _PARALLAXMAP
#define UNITY_PACK_WORLDPOS_WITH_TANGENT 0
#else
#define UNITY_PACK_WORLDPOS_WITH_TANGENT 1
#endif

#endif
