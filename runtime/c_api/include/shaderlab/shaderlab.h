// The compiler and the runtime, for C and for any language that can call it. See docs/embedding.md.
//
// Text is UTF-8. Matrices are 16 floats, column by column. A call that can fail returns a status; it then sets any
// handle that it was to make to NULL, and `shaderlab_last_error` says why. Handles may be freed in any order, and
// freeing NULL does nothing. Threads may share results and shaders; a context is for one thread at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef _WIN32
#define SHADERLAB_API __attribute__((visibility("default")))
#elif defined(shaderlab_c_EXPORTS)
#define SHADERLAB_API __declspec(dllexport)
#else
#define SHADERLAB_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum shaderlab_status {
  SHADERLAB_OK,
  SHADERLAB_COMPILE_ERROR,  ///< The shader has errors, which the result holds.
  SHADERLAB_WRONG_CALL,     ///< An argument is NULL or out of range.
  SHADERLAB_FAILED,
} shaderlab_status;

// These are passed as `uint32_t`.
enum { SHADERLAB_SPIRV, SHADERLAB_GLSL, SHADERLAB_ESSL, SHADERLAB_MSL, SHADERLAB_HLSL, SHADERLAB_WGSL };
enum { SHADERLAB_VERTEX, SHADERLAB_HULL, SHADERLAB_DOMAIN, SHADERLAB_GEOMETRY, SHADERLAB_FRAGMENT, SHADERLAB_COMPUTE };
enum { SHADERLAB_VARIANTS_USED, SHADERLAB_VARIANTS_FIRST, SHADERLAB_VARIANTS_ALL };
enum { SHADERLAB_ONE_SET, SHADERLAB_SET_PER_STAGE, SHADERLAB_SDL3 };
enum { SHADERLAB_DIRECTIONAL, SHADERLAB_POINT, SHADERLAB_SPOT };
enum { SHADERLAB_FOG_OFF, SHADERLAB_FOG_LINEAR, SHADERLAB_FOG_EXP, SHADERLAB_FOG_EXP2 };
enum { SHADERLAB_FLOAT, SHADERLAB_INT, SHADERLAB_UINT, SHADERLAB_BOOL };
enum { SHADERLAB_SAMPLED_TEXTURE, SHADERLAB_STORAGE_TEXTURE, SHADERLAB_STORAGE_BUFFER };
enum {
  SHADERLAB_2D,
  SHADERLAB_2D_ARRAY,
  SHADERLAB_3D,
  SHADERLAB_CUBE,
  SHADERLAB_CUBE_ARRAY,
  SHADERLAB_2D_MS,
  SHADERLAB_2D_MS_ARRAY
};

/// Each is the command line's option or convention of the same name.
enum {
  SHADERLAB_FORWARD_Z = 1 << 0,
  SHADERLAB_REVERSED_Z = 1 << 1,
  SHADERLAB_TOP_LEFT = 1 << 2,
  SHADERLAB_BOTTOM_LEFT = 1 << 3,
  SHADERLAB_FLIP_Y = 1 << 4,
  SHADERLAB_COUNTER_CLOCKWISE = 1 << 5,
  SHADERLAB_RIGHT_HANDED = 1 << 6,
  SHADERLAB_LINEAR = 1 << 7,
  SHADERLAB_GAMMA = 1 << 8,
  SHADERLAB_IOS = 1 << 9,
  SHADERLAB_PLAIN_UNIFORMS = 1 << 10,
  SHADERLAB_HALF = 1 << 11,
  SHADERLAB_OPTIMIZE = 1 << 12,
  SHADERLAB_STRIP_NAMES = 1 << 13,
  SHADERLAB_WERROR = 1 << 14,
  SHADERLAB_CONFINE = 1 << 15,  ///< Has no option: includes must lie in `include_folders` or the stdlib.
};

SHADERLAB_API const char* shaderlab_version(void);
/// Of this thread's last call that failed.
SHADERLAB_API const char* shaderlab_last_error(void);

// Compiling. The library `shaderlab-runtime` has neither this nor compiling on demand.

typedef struct shaderlab_file {
  const char* path;
  const char* text;
} shaderlab_file;

/// All zero gives the command line's defaults, with no disk cache. A list is NULL, or ends with NULL.
typedef struct shaderlab_options {
  uint32_t targets;  ///< `1 << target` for each.
  uint32_t flags;
  uint32_t variants;
  uint32_t bindings;
  uint32_t glsl_version, essl_version, msl_version;  ///< As 330, 300 and 20100.
  uint32_t threads;
  const char* const* include_folders;
  const char* const* defines;
  const char* const* keywords;
  const char* const* vary;
  const char* const* with;
  const char* const* passes;
  const char* cache_folder;
  const shaderlab_file* files;             ///< Read in place of the disk. Ends with a NULL path.
  uint32_t max_samplers, max_block_bytes;  ///< As `--max-samplers` and `--max-block-bytes`.
  const char* urp_version;                 ///< As "14" or "17.1"; NULL for the project's.
} shaderlab_options;

typedef struct shaderlab_diagnostic {
  bool is_error;
  const char* code;
  const char* message;
  const char* file;
  uint32_t line, column;
  const char* notes;  ///< A line each.
} shaderlab_diagnostic;

typedef struct shaderlab_result {
  const void* package;  ///< The bytes of an .slpk file; NULL after errors.
  size_t package_size;
  const shaderlab_diagnostic* diagnostics;
  size_t diagnostic_count;
  const char* const* dependencies;
  size_t dependency_count;
} shaderlab_result;

/// Gives a result with `SHADERLAB_COMPILE_ERROR` too. `options` may be NULL.
SHADERLAB_API shaderlab_status shaderlab_compile(const char* path, const shaderlab_options* options,
                                                 const shaderlab_result** result);
SHADERLAB_API void shaderlab_result_free(const shaderlab_result* result);

// Shaders

typedef struct shaderlab_pass {
  const char* name;
  const char* light_mode;  ///< `Always` where it has none.
  bool is_grab;            ///< A GrabPass, which has nothing to draw.
} shaderlab_pass;

/// A package on one target, with the passes of the SubShader that suits it.
typedef struct shaderlab_shader {
  const char* name;
  const shaderlab_pass* passes;
  size_t pass_count;
  int32_t queue;
  float far_depth;  ///< What to clear depth to.
} shaderlab_shader;

/// From a package's folder or .slpk file, or from that file's bytes, which are not kept.
SHADERLAB_API shaderlab_status shaderlab_shader_load(const char* path, uint32_t target,
                                                     const shaderlab_shader** shader);
SHADERLAB_API shaderlab_status shaderlab_shader_unpack(const void* bytes, size_t size, uint32_t target,
                                                       const shaderlab_shader** shader);
/// The package's manifest, with its properties and all reflection. The text lives as long as the shader.
SHADERLAB_API shaderlab_status shaderlab_shader_manifest(const shaderlab_shader* shader, const char** json);
SHADERLAB_API void shaderlab_shader_free(const shaderlab_shader* shader);

// Compiling on demand: each variant is compiled when a draw first needs it, on that draw's thread.

typedef struct shaderlab_live shaderlab_live;

/// Called for as long as any material uses one of the shaders.
typedef void (*shaderlab_diagnostic_callback)(void* user, const shaderlab_diagnostic* diagnostic);

/// Succeeds for a file with errors too, so that it can be reloaded. `options` and the callback may be NULL.
SHADERLAB_API shaderlab_status shaderlab_live_create(const char* path, const shaderlab_options* options,
                                                     uint32_t target, shaderlab_diagnostic_callback on_diagnostic,
                                                     void* user, shaderlab_live** live);
/// The last version without errors, for the caller to free. `SHADERLAB_COMPILE_ERROR` where there has been none.
SHADERLAB_API shaderlab_status shaderlab_live_shader(const shaderlab_live* live, const shaderlab_shader** shader);
/// Compiles again if a file has changed, and says whether there is a new shader.
SHADERLAB_API shaderlab_status shaderlab_live_reload(shaderlab_live* live, bool* is_new);
SHADERLAB_API void shaderlab_live_free(shaderlab_live* live);

// Materials

typedef struct shaderlab_material shaderlab_material;

/// A texture or buffer of the engine's, by any number but 0.
typedef struct shaderlab_texture {
  uint64_t handle;
  uint32_t width, height;
} shaderlab_texture;

SHADERLAB_API shaderlab_status shaderlab_material_create(const shaderlab_shader* shader, shaderlab_material** material);
/// Keeps what has been set, as after a reload. What `shaderlab_material_describe` gave is no longer valid.
SHADERLAB_API shaderlab_status shaderlab_material_set_shader(shaderlab_material* material,
                                                             const shaderlab_shader* shader);
SHADERLAB_API shaderlab_status shaderlab_material_set_queue(shaderlab_material* material, int32_t queue);
/// Also sets the keywords of a Toggle or KeywordEnum property.
SHADERLAB_API shaderlab_status shaderlab_material_set_float(shaderlab_material* material, const char* name,
                                                            float value);
SHADERLAB_API shaderlab_status shaderlab_material_set_integer(shaderlab_material* material, const char* name,
                                                              int32_t value);
/// Takes a Color property in sRGB, as Unity's inspector shows it. `NAME_ST` is a texture's tiling and offset.
SHADERLAB_API shaderlab_status shaderlab_material_set_vector(shaderlab_material* material, const char* name,
                                                             const float value[4]);
/// `count` floats, vectors or matrices, for a `width` of 1, 4 or 16. Nothing is converted.
SHADERLAB_API shaderlab_status shaderlab_material_set_array(shaderlab_material* material, const char* name,
                                                            const float* values, uint32_t width, size_t count);
SHADERLAB_API shaderlab_status shaderlab_material_set_texture(shaderlab_material* material, const char* name,
                                                              const shaderlab_texture* texture);
SHADERLAB_API shaderlab_status shaderlab_material_set_keyword(shaderlab_material* material, const char* name,
                                                              bool enabled);
SHADERLAB_API void shaderlab_material_free(shaderlab_material* material);

enum { SHADERLAB_UNORM8, SHADERLAB_SRGB8, SHADERLAB_FLOAT32 };
enum { SHADERLAB_FILTER_POINT, SHADERLAB_FILTER_BILINEAR, SHADERLAB_FILTER_TRILINEAR };
enum { SHADERLAB_WRAP_REPEAT, SHADERLAB_WRAP_CLAMP, SHADERLAB_WRAP_MIRROR, SHADERLAB_WRAP_MIRROR_ONCE };

typedef struct shaderlab_sampling {
  uint8_t filter, wrap[3], anisotropy;
} shaderlab_sampling;

/// A texture that a built material asks for. Texels are RGBA, and layers follow each other.
typedef struct shaderlab_texture_file {
  const char* path;  ///< A PNG whose last row is row 0, or for `SHADERLAB_FLOAT32` the bare texels from row 0.
  uint32_t width, height, layers, shape, format;
  uint32_t filter, wrap[3], anisotropy;
  bool normal_map;  ///< In Unity's layout, with x in alpha.
  bool mipmaps;     ///< The engine makes them.
} shaderlab_texture_file;

/// Uploads a texture, and returns the engine's handle for it. 0 keeps the property's default.
typedef uint64_t (*shaderlab_texture_callback)(void* user, const shaderlab_texture_file* texture);

/// Loads a `.material.json` file with its shader. The callback, which may be NULL, is called once for each texture.
SHADERLAB_API shaderlab_status shaderlab_material_load(const char* path, uint32_t target,
                                                       shaderlab_texture_callback on_texture, void* user,
                                                       shaderlab_material** material);
/// The same for `count` files, which share their shaders and textures. It gives all of them or none.
SHADERLAB_API shaderlab_status shaderlab_materials_load(const char* const* paths, size_t count, uint32_t target,
                                                        shaderlab_texture_callback on_texture, void* user,
                                                        shaderlab_material** materials);

typedef struct shaderlab_material_info {
  const shaderlab_shader* shader;  ///< The material's own: do not free it.
  const bool* enabled_passes;      ///< One for each of the shader's passes.
  int32_t queue;
  bool instancing;
} shaderlab_material_info;

/// What it points to lives as long as the material.
SHADERLAB_API shaderlab_status shaderlab_material_describe(const shaderlab_material* material,
                                                           shaderlab_material_info* info);

// Contexts: Unity's built-in uniforms and keywords, from the engine's own world. Colours are in sRGB.

typedef struct shaderlab_context shaderlab_context;

typedef struct shaderlab_camera {
  float position[3], forward[3], up[3];
  float field_of_view;      ///< Vertical, in degrees.
  float orthographic_size;  ///< Half the height; 0 for perspective.
  float near_clip, far_clip;
  uint32_t width, height;
  bool is_texture;  ///< The picture will be sampled.
} shaderlab_camera;

typedef struct shaderlab_light {
  uint32_t type;
  float position[3], direction[3], color[3];
  float intensity;
  float range, spot_angle;  ///< 0 for 10 units and 30 degrees.
} shaderlab_light;

/// Serves every shader with this one's target, conventions and project settings.
SHADERLAB_API shaderlab_status shaderlab_context_create(const shaderlab_shader* shader, shaderlab_context** context);
SHADERLAB_API shaderlab_status shaderlab_context_set_time(shaderlab_context* context, float seconds, float delta);
SHADERLAB_API shaderlab_status shaderlab_context_set_camera(shaderlab_context* context, const shaderlab_camera* camera);
SHADERLAB_API shaderlab_status shaderlab_context_set_light(shaderlab_context* context, const shaderlab_light* light);
SHADERLAB_API shaderlab_status shaderlab_context_set_ambient(shaderlab_context* context, const float sky[3],
                                                             const float equator[3], const float ground[3]);
SHADERLAB_API shaderlab_status shaderlab_context_set_fog(shaderlab_context* context, uint32_t mode,
                                                         const float color[3], float density, float start, float end);
/// Global values, which a material's own come before.
SHADERLAB_API shaderlab_status shaderlab_context_set_array(shaderlab_context* context, const char* name,
                                                           const float* values, uint32_t width, size_t count);
SHADERLAB_API shaderlab_status shaderlab_context_set_texture(shaderlab_context* context, const char* name,
                                                             const shaderlab_texture* texture);
SHADERLAB_API shaderlab_status shaderlab_context_set_keyword(shaderlab_context* context, const char* name,
                                                             bool enabled);
SHADERLAB_API void shaderlab_context_free(shaderlab_context* context);

// Drawing

typedef struct shaderlab_block {
  const char* code_name;
  uint32_t set, binding, size;
  const void* data;
} shaderlab_block;

typedef struct shaderlab_resource {
  const char* name;
  const char* code_name;
  uint32_t kind, shape, set, binding;
  bool comparison;
  uint64_t handle;          ///< The engine's texture or buffer, or 0.
  uint32_t builtin;         ///< Where `handle` is 0, what to bind: see `shaderlab_builtin_image`.
  int32_t sampler_binding;  ///< `binding`, but in WGSL and where HLSL or MSL share samplers; -1 where it has none.
  uint64_t sampled_like;    ///< The texture whose own sampler settings apply, unless `has_sampling`.
  bool has_sampling;        ///< The shader names its sampler's settings.
  shaderlab_sampling sampling;
  uint8_t comparison_function;  ///< Numbered as a state's `depth_test`.
} shaderlab_resource;

typedef struct shaderlab_attribute {
  const char* semantic;
  uint32_t location, type, components;
  float missing[4];  ///< What it must read where the mesh has no such stream.
} shaderlab_attribute;

typedef struct shaderlab_stage {
  uint32_t stage;
  const void* code;  ///< Text has a zero byte after it.
  size_t code_size;
  const char* entry_point;
  const shaderlab_block* blocks;
  const shaderlab_resource* resources;
  uint32_t block_count, resource_count;
} shaderlab_stage;

typedef struct shaderlab_stencil {
  uint8_t comparison, pass, fail, depth_fail;
} shaderlab_stencil;

typedef struct shaderlab_blend {
  uint8_t src_color, dst_color, src_alpha, dst_alpha, color_op, alpha_op, mask;
} shaderlab_blend;

/// In the engine's conventions. The numbers are those of Unity's enums, which shaderlab/render_state.h lists.
typedef struct shaderlab_state {
  float depth_bias_slope, depth_bias_constant;
  uint8_t cull, depth_test;
  bool front_counter_clockwise, depth_write, depth_clip, alpha_to_coverage, conservative, stencil_test;
  uint8_t stencil_reference, stencil_read_mask, stencil_write_mask;
  shaderlab_stencil front, back;
  shaderlab_blend targets[8];
} shaderlab_state;

typedef struct shaderlab_draw {
  uint64_t program_key;  ///< With `state`, it identifies a pipeline.
  shaderlab_state state;
  const shaderlab_stage* stages;  ///< In pipeline order.
  const shaderlab_attribute* attributes;
  uint32_t stage_count, attribute_count;
} shaderlab_draw;

/// All that one pass of one object needs. What it points to lives until the context's next draw, or its end.
SHADERLAB_API shaderlab_status shaderlab_prepare_draw(shaderlab_context* context, const shaderlab_material* material,
                                                      size_t pass, const float object_to_world[16],
                                                      shaderlab_draw* draw);

typedef struct shaderlab_image {
  uint32_t width, height, layers;
  const float* texels;  ///< RGBA, with row 0 at v = 0.
} shaderlab_image;

/// The picture for a resource that the engine has not set. It lives as long as the context.
SHADERLAB_API shaderlab_status shaderlab_builtin_image(shaderlab_context* context, uint32_t builtin, uint32_t shape,
                                                       shaderlab_image* image);

#ifdef __cplusplus
}
#endif
