#include <gtest/gtest.h>

#include <clocale>
#include <cstdlib>
#include <locale>

#include "shaderlab/compiler.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

struct Comma : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return '.'; }
  std::string do_grouping() const override { return "\3"; }
};

std::string build() {
  const Compiler compiler({.targets = {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl, Target::Hlsl},
                           .variants = {.mode = VariantMode::First},
                           .code = {.optimizeSpirv = true}});
  std::string all;
  for (const char* path : {"builtin:Standard", "examples/other/fixed_function.shader"}) {
    const Result result = compiler.build(path);
    all += result.shader ? pack(unpack(pack(*result.shader))) : throw Error(result.diagnostics.at(0).message);
    for (const View view : {View::Summary, View::Ir}) all += compiler.inspect(path, view).text;
  }
  return all;
}

TEST(Locale, ADecimalCommaChangesNothing) {
  setenv("LOCPATH", SHADERLAB_LOCALES, 1);
  std::locale::global(std::locale(std::locale::classic(), new Comma));
  ASSERT_NE(std::setlocale(LC_NUMERIC, "comma"), nullptr);
  ASSERT_EQ(std::to_string(0.5), "0,500000");
  const std::string withComma = build();
  std::locale::global(std::locale::classic());
  ASSERT_EQ(std::to_string(0.5), "0.500000");
  EXPECT_TRUE(withComma == build());
}

}  // namespace
}  // namespace shaderlab
