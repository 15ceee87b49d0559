#pragma multi_compile _ RETURN FALL_THROUGH
void test() {
#if RETURN
}
float partly(bool b) { if (b) return 1; }  // error: can reach its end without returning
void rest() {
#elif FALL_THROUGH
    switch (ONE_INT) { case 0: ONE = 1; case 1: break; }  // error: must end with `break` or `return`
    break;  // error: must be inside a loop or switch
    return 1;  // error: cannot return a value
    [loop] [unroll] while (true) {}  // error: cannot go with
#endif
}
