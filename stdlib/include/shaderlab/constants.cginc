// Multiples of pi, and their reciprocals.
#define UNITY_HALF_PI 1.57079632679f
#define UNITY_PI 3.14159265359f
#define UNITY_TWO_PI 6.28318530718f
#define UNITY_FOUR_PI 12.56637061436f
#define UNITY_INV_HALF_PI 0.636619772367f
#define UNITY_INV_PI 0.31830988618f
#define UNITY_INV_TWO_PI 0.15915494309f
#define UNITY_INV_FOUR_PI 0.07957747155f

// The least normal 16-bit float.
#define UNITY_HALF_MIN 6.103515625e-5

// The ranges of RGBM-coded textures.
#define EMISSIVE_RGBM_SCALE 97.0
#define LIGHTMAP_RGBM_SCALE 5.0
