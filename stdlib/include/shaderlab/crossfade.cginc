// Dithered fading between levels of detail.

#ifdef LOD_FADE_CROSSFADE
sampler2D unity_DitherMask;  // A 4 by 4 pattern of thresholds, in alpha.

// Discards the pixels that belong to the other level; a negative fade takes the opposite ones.
void UnityApplyDitherCrossFade(float2 pixel) {
    float threshold = tex2D(unity_DitherMask, pixel * 0.25).a;
    clip(unity_LODFade.x + (unity_LODFade.x > 0 ? -threshold : threshold));
}
#define UNITY_APPLY_DITHER_CROSSFADE(pixel) UnityApplyDitherCrossFade(pixel)
#else
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#endif

// The pixel comes from SV_POSITION, so these have nothing to carry.
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(result, clipPosition)
#define UNITY_TRANSFER_DITHER_CROSSFADE(result, vertex)
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(slot)
#define UNITY_DITHER_CROSSFADE_COORDS
