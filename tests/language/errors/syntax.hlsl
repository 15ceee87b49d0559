void test() {
    float a = 1  // error: expected `;` after `1`
    float b = 2;
    float c = (a + ;  // error: expected an expression, found `;`
    float d = float2(1，2);  // error: full-width `，` (U+FF0C) in code; type `,`
    const const float e = 1;  // error: `const` is given twice
}
struct Open { float x; }  // error: expected `;` after `}`
float after() { return 1; }
