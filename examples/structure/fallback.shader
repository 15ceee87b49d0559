// Where no SubShader suits, the Fallback is drawn in its place, with this shader's properties.
Shader "Examples/Structure/Fallback" {
    Properties {
        _Color ("Colour", Color) = (1, 0.85, 0.6, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        PackageRequirements { "com.example.not-installed" }

        Pass { Color (1, 0, 1, 1) }
    }
    Fallback "Legacy Shaders/Diffuse"
}
