// Stands after a surface shader's own code, and makes the programs of one pass from it.

#include "shaderlab/surface/hooks.cginc"
#include "shaderlab/surface/own_names.cginc"
#ifdef SHADERLAB_META
#include "UnityMetaPass.cginc"
#endif
#include "shaderlab/gi_input.cginc"
#include "shaderlab/surface/vertex.cginc"
#ifdef SHADERLAB_TESSELLATED
#include "shaderlab/surface/tessellation.cginc"
#endif
#include "shaderlab/surface/fragment.cginc"

#if defined(SHADERLAB_FORWARD_BASE) || defined(SHADERLAB_FORWARD_ADD)
#include "shaderlab/surface/forward.cginc"
#elif defined(SHADERLAB_DEFERRED)
#include "shaderlab/surface/deferred.cginc"
#elif defined(SHADERLAB_META)
#include "shaderlab/surface/meta.cginc"
#else
float4 shaderlab_Fragment(SHADERLAB_FRAGMENT_PARAMETERS) : SV_Target {
    SHADERLAB_RUN_SURFACE;
    SHADOW_CASTER_FRAGMENT(fragment)
}
#endif
