#pragma multi_compile _ A B C D E F
#define PAIR(a, b) a + b
#define FOREVER(x) x x x x x x x x x x x x x x x x
void test() {
#if A
#error not today  // error: #error not today
#elif B
#include "UnityGC.cginc"  // error: cannot find `UnityGC.cginc`; did you mean `UnityCG.cginc`?
#elif C
    PAIR(1);  // error: macro `PAIR` takes 2 arguments, but 1 were given
#elif D
#if 1 +  // error: ends where a value is expected
#endif
#elif E
#inclde "x"  // error: unknown preprocessor directive
#elif F
    FOREVER(FOREVER(FOREVER(FOREVER(FOREVER(FOREVER(FOREVER(1)))))))  // error: preprocessing makes more than
#endif
}
