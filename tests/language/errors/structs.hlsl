struct Base { float x; };
struct Twice { float y, y; };  // error: the field `y` is already declared
struct Again : Base { float x; };  // error: the field `x` is already declared
struct Odd : float4 { float z; };  // error: a base must be a struct, not `float4`

void test() {
    float local = 1;
    local = ::local;  // error: unknown name `::local`
}
