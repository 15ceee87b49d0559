#pragma vertex vert
#pragma multi_compile _ RECURSION UNDEFINED NO_SEMANTIC SAME_SEMANTIC VERTEX_SAMPLE VERTEX_CLIP CHOSEN UNSET LOOPED RETURNED ESCAPED
sampler2D a, b;
float4 declared();
float4 spiral(float4 p) { return spiral(p); }  // error: `spiral` calls itself
struct Output {
    float4 position : SV_Position;
#if NO_SEMANTIC
    float2 bare;  // error: `bare` needs a semantic
#elif SAME_SEMANTIC
    float2x2 turn : TEXCOORD0;
    float2 uv : TEXCOORD1;  // error: two outputs have the semantic `TEXCOORD1`
#endif
};

Output vert(float4 p : POSITION) {
#if RECURSION
    p = spiral(p);
#elif UNDEFINED
    p = declared();  // error: `declared` is declared, but never defined
#elif VERTEX_SAMPLE
    p = tex2D(a, p.xy);  // error: use `tex2Dlod`
#elif VERTEX_CLIP
    clip(p);  // error: only for the fragment stage
#endif
    return (Output)p.x;
}

sampler2D several[2];
sampler2D nth(int i) { return several[i]; }
void choose(bool first, out sampler2D which) { which = a; if (first) return; which = b; }

void test() {
    sampler2D which;
#if CHOSEN
    if (ONE > 0) which = a; else which = b;
    ONE = tex2D(which, 0).x;  // error: must be known at compile time
#elif LOOPED
    which = a;
    for (int i = 0; i < 2; i++, which = b) ONE += tex2D(which, 0).x;  // error: must be known at compile time
#elif RETURNED
    choose(ONE > 0, which);
    ONE = tex2D(which, 0).x;  // error: must be known at compile time
#elif ESCAPED
    ONE = tex2D(nth(ONE_INT), 0).x;  // error: must be known at compile time
#elif UNSET
    ONE = tex2D(which, 0).x;  // error: was never set
#endif
}
