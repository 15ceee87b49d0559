// Included on its own, this header declares nothing, as in Unity. Its functions come with
// UnityStandardBRDF.cginc and UnityImageBasedLighting.cginc.
