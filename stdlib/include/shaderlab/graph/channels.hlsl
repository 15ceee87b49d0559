// `SG_IF_UV0(code)` and its kin keep their code only where a node or the pass reads that channel of the mesh.

#ifdef _NORMAL_DROPOFF_TS
#define SG_NEEDS_TANGENT
#endif
#ifdef LIGHTMAP_ON
#define SG_NEEDS_UV1
#endif

#ifdef SG_NEEDS_TANGENT
#define SG_IF_TANGENT(code) code
#else
#define SG_IF_TANGENT(code)
#endif
#ifdef SG_NEEDS_UV0
#define SG_IF_UV0(code) code
#else
#define SG_IF_UV0(code)
#endif
#ifdef SG_NEEDS_UV1
#define SG_IF_UV1(code) code
#else
#define SG_IF_UV1(code)
#endif
#ifdef SG_NEEDS_UV2
#define SG_IF_UV2(code) code
#else
#define SG_IF_UV2(code)
#endif
#ifdef SG_NEEDS_UV3
#define SG_IF_UV3(code) code
#else
#define SG_IF_UV3(code)
#endif
#ifdef SG_NEEDS_COLOR
#define SG_IF_COLOR(code) code
#else
#define SG_IF_COLOR(code)
#endif
#ifdef SG_NEEDS_VERTEX_ID
#define SG_IF_VERTEX_ID(code) code
#else
#define SG_IF_VERTEX_ID(code)
#endif
