// Compiles "水 a.shader" with the C library, writes its package to a.slpk, and prints its name.
#include <shaderlab/shaderlab.h>
#include <stdio.h>

int main(void) {
  const shaderlab_result* result = NULL;
  const shaderlab_shader* shader = NULL;
  if (shaderlab_compile("absent.shader", NULL, &result) == SHADERLAB_OK) return 1;
  shaderlab_result_free(result);
  if (shaderlab_compile("水 a.shader", NULL, &result) != SHADERLAB_OK ||
      shaderlab_shader_unpack(result->package, result->package_size, SHADERLAB_SPIRV, &shader) != SHADERLAB_OK) {
    puts(shaderlab_last_error());
    return 1;
  }
  FILE* file = fopen("a.slpk", "wb");
  if (!file || fwrite(result->package, result->package_size, 1, file) != 1 || fclose(file) != 0) return 1;
  printf("%s", shader->name);
  shaderlab_shader_free(shader);
  shaderlab_result_free(result);
  return 0;
}
