struct Surface { float3 albedo; };
flaot4 broken;  // error: unknown type `flaot4`; did you mean `float4`?
float twice;
float twice;  // error: `twice` is already declared
#define SHADE(s) (s.albedo * ambiant)
float3 ambient;

void test() {
    float3 color = 1;
    Surface s;
    color = colour;  // error: unknown name `colour`; did you mean `color`?
    color = s.albdeo;  // error: `Surface` has no field `albdeo`; did you mean `albedo`?
    color = normalise(color);  // error: unknown function `normalise`; did you mean `normalize`?
    color = SHADE(s);  // error: unknown name `ambiant`
    color = broken;
    color = color.w;  // error: `float3` has no component `.w`
    color = defined_later();  // error: unknown function
}
float defined_later() { return never_called; }  // error: unknown name `never_called`
