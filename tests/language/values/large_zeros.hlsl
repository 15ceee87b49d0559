struct Half { float4 rows[65]; };
struct Whole { Half left, right; float tag; };
static const Whole kBlank = (Whole)0;

void test() {
    Whole whole = (Whole)0;
    whole.left.rows[1] = 2;
    EXPECT(whole.left.rows[1] + whole.right.rows[64] + whole.tag + kBlank.right.rows[0].x, 2);
}
