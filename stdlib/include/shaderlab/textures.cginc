// Declaring, passing and sampling textures. The sampler of texture `T` is `samplerT`; the _NOSAMPLER
// forms declare none, and the _SAMPLER forms borrow that of texture `owner`.

// Types with a precision. Texels are always read at full precision.
#define sampler1D_float sampler1D
#define sampler2D_float sampler2D
#define sampler3D_float sampler3D
#define samplerCUBE_float samplerCUBE
#define Texture2D_float Texture2D
#define Texture2DArray_float Texture2DArray
#define Texture2DMS_float Texture2DMS
#define Texture3D_float Texture3D
#define TextureCube_float TextureCube
#define TextureCubeArray_float TextureCubeArray
#define sampler1D_half sampler1D
#define sampler2D_half sampler2D
#define sampler3D_half sampler3D
#define samplerCUBE_half samplerCUBE
#define Texture2D_half Texture2D
#define Texture2DArray_half Texture2DArray
#define Texture2DMS_half Texture2DMS
#define Texture3D_half Texture3D
#define TextureCube_half TextureCube
#define TextureCubeArray_half TextureCubeArray

// Cg's rectangle textures are ordinary ones.
#define samplerRECT sampler2D
#define texRECT tex2D
#define texRECTbias tex2Dbias
#define texRECTlod tex2Dlod
#define texRECTproj tex2Dproj

// 2D textures.
#define UNITY_DECLARE_TEX2D(T) Texture2D T; SamplerState sampler##T
#define UNITY_DECLARE_TEX2D_HALF UNITY_DECLARE_TEX2D
#define UNITY_DECLARE_TEX2D_FLOAT UNITY_DECLARE_TEX2D
#define UNITY_DECLARE_TEX2D_NOSAMPLER(T) Texture2D T
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF(T) Texture2D T
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT(T) Texture2D T
#define UNITY_DECLARE_TEX2D_NOSAMPLER_INT(T) Texture2D<int4> T
#define UNITY_DECLARE_TEX2D_NOSAMPLER_UINT(T) Texture2D<uint4> T
#define UNITY_SAMPLE_TEX2D(T, at) T.Sample(sampler##T, at)
#define UNITY_SAMPLE_TEX2D_LOD(T, at, level) T.SampleLevel(sampler##T, at, level)
#define UNITY_SAMPLE_TEX2D_SAMPLER(T, owner, at) T.Sample(sampler##owner, at)
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(T, owner, at, level) T.SampleLevel(sampler##owner, at, level)

// 3D textures.
#define UNITY_DECLARE_TEX3D(T) Texture3D T; SamplerState sampler##T
#define UNITY_DECLARE_TEX3D_HALF UNITY_DECLARE_TEX3D
#define UNITY_DECLARE_TEX3D_FLOAT UNITY_DECLARE_TEX3D
#define UNITY_DECLARE_TEX3D_NOSAMPLER(T) Texture3D T
#define UNITY_SAMPLE_TEX3D UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX3D_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX3D_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

// Cube maps. ARGS goes in a parameter list, PASS in a call.
#define UNITY_DECLARE_TEXCUBE(T) TextureCube T; SamplerState sampler##T
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(T) TextureCube T
#define UNITY_ARGS_TEXCUBE(T) TextureCube T, SamplerState sampler##T
#define UNITY_ARGS_TEXCUBE_NOSAMPLER(T) TextureCube T
#define UNITY_PASS_TEXCUBE(T) T, sampler##T
#define UNITY_PASS_TEXCUBE_NOSAMPLER(T) T
#define UNITY_PASS_TEXCUBE_SAMPLER(T, owner) T, sampler##owner
#define UNITY_PASS_TEXCUBE_SAMPLER_LOD(T, owner, level) T, sampler##owner, level
#define UNITY_SAMPLE_TEXCUBE UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEXCUBE_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBE_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD
#define SampleCubeReflection UNITY_SAMPLE_TEX2D_LOD

// Arrays of 2D textures; z is the layer.
#define UNITY_DECLARE_TEX2DARRAY(T) Texture2DArray T; SamplerState sampler##T
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(T) Texture2DArray T
#define UNITY_DECLARE_TEX2DARRAY_MS(T) Texture2DMSArray<float> T; SamplerState sampler##T
#define UNITY_ARGS_TEX2DARRAY(T) Texture2DArray T, SamplerState sampler##T
#define UNITY_ARGS_TEX2DARRAY_NOSAMPLER(T) Texture2DArray T
#define UNITY_PASS_TEX2DARRAY(T) T, sampler##T
#define UNITY_PASS_TEX2DARRAY_NOSAMPLER(T) T
#define UNITY_SAMPLE_TEX2DARRAY UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX2DARRAY_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

// Arrays of cube maps; w is the layer.
#define UNITY_DECLARE_TEXCUBEARRAY(T) TextureCubeArray T; SamplerState sampler##T
#define UNITY_DECLARE_TEXCUBEARRAY_NOSAMPLER(T) TextureCubeArray T
#define UNITY_ARGS_TEXCUBEARRAY(T) TextureCubeArray T, SamplerState sampler##T
#define UNITY_ARGS_TEXCUBEARRAY_NOSAMPLER(T) TextureCubeArray T
#define UNITY_PASS_TEXCUBEARRAY(T) T, sampler##T
#define UNITY_PASS_TEXCUBEARRAY_NOSAMPLER(T) T
#define UNITY_SAMPLE_TEXCUBEARRAY UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEXCUBEARRAY_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

// Shadow maps. The coordinate's last part is the depth to compare; 1 means lit.
#define UNITY_DECLARE_SHADOWMAP(T) Texture2D T; SamplerComparisonState sampler##T
#define UNITY_DECLARE_TEXCUBE_SHADOWMAP(T) TextureCube T; SamplerComparisonState sampler##T
#define UNITY_SAMPLE_SHADOW(T, at) T.SampleCmpLevelZero(sampler##T, (at).xy, (at).z)
#define UNITY_SAMPLE_SHADOW_PROJ(T, at) T.SampleCmpLevelZero(sampler##T, (at).xy / (at).w, (at).z / (at).w)
#define UNITY_SAMPLE_TEXCUBE_SHADOW(T, at) T.SampleCmp(sampler##T, (at).xyz, (at).w)

// Depth textures. The RAW forms give all four channels.
#define UNITY_DECLARE_DEPTH_TEXTURE(T) sampler2D T
#define UNITY_DECLARE_DEPTH_TEXTURE_MS(T) Texture2DMS<float> T;
#define SAMPLE_RAW_DEPTH_TEXTURE(T, at) (tex2D(T, at))
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(T, at) (tex2Dlod(T, at))
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(T, at) (tex2Dproj(T, at))
#define SAMPLE_DEPTH_TEXTURE(T, at) (tex2D(T, at).r)
#define SAMPLE_DEPTH_TEXTURE_LOD(T, at) (tex2Dlod(T, at).r)
#define SAMPLE_DEPTH_TEXTURE_PROJ(T, at) (tex2Dproj(T, at).r)
#define SAMPLE_DEPTH_CUBE_TEXTURE(T, at) (texCUBE(T, at).r)
#define UNITY_SAMPLE_DEPTH(texel) (texel).r

// Textures the size of the screen.
#define UNITY_DECLARE_SCREENSPACE_TEXTURE(T) sampler2D T;
#define UNITY_DECLARE_SCREENSPACE_SHADOWMAP(T) sampler2D T
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(T, at) tex2D(T, at)
#define UNITY_SAMPLE_SCREEN_SHADOW(T, at) tex2Dproj(T, at).r
#define UNITY_PROJ_COORD(at) at

// Where textures with one channel keep it.
#define UNITY_ALPHA_CHANNEL a
#define UNITY_ATTEN_CHANNEL r
#define UNITY_SAMPLE_1CHANNEL(T, at) tex2D(T, at).a

// Inputs of a render pass, as textures that the engine binds to `_UnityFBInput0` and so on.
#define SHADERLAB_PASS_INPUT(Type, slot) Type _UnityFBInput##slot; float4 _UnityFBInput##slot##_TexelSize;
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF(slot) SHADERLAB_PASS_INPUT(Texture2D, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT(slot) SHADERLAB_PASS_INPUT(Texture2D, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT(slot) SHADERLAB_PASS_INPUT(Texture2D<int4>, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT(slot) SHADERLAB_PASS_INPUT(Texture2D<uint4>, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF_MS(slot) SHADERLAB_PASS_INPUT(Texture2DMS<float4>, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT_MS(slot) SHADERLAB_PASS_INPUT(Texture2DMS<float4>, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT_MS(slot) SHADERLAB_PASS_INPUT(Texture2DMS<int4>, slot)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT_MS(slot) SHADERLAB_PASS_INPUT(Texture2DMS<uint4>, slot)
#define UNITY_READ_FRAMEBUFFER_INPUT(slot, pixel) _UnityFBInput##slot.Load(int3((pixel).xy, 0))
#define UNITY_READ_FRAMEBUFFER_INPUT_MS(slot, index, pixel) _UnityFBInput##slot.Load(int2((pixel).xy), index)
