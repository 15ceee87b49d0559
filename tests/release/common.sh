# What the tests of the release's files share. They run in a new folder, which has spaces and Chinese in its name.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
mkdir "$top/我的 项目"
cd "$top/我的 项目"
export SHADERLABC_CACHE=$top/cache

# Runs each function whose name begins with `test_`, or those that match $TESTS, each in an empty folder.
run_tests() {
  local name failed=0 count=0
  for name in $(compgen -A function test_ | grep -E "${TESTS:-.}"); do
    mkdir "$name"
    count=$((count + 1))
    (cd "$name" && set -x && "$name") >"$top/log" 2>&1 &
    if wait $!; then echo "ok     $name"; else echo "FAILED $name" && tail -n 40 "$top/log" && failed=$((failed + 1)); fi
  done
  echo "$failed of $count tests failed."
  [ $failed = 0 ] && [ $count -gt 0 ]
}

# fails STATUS COMMAND...
fails() {
  local status=0
  "${@:2}" || status=$?
  [ $status = "$1" ]
}

# write_shader FILE [COLOUR [PREAMBLE]]
write_shader() {
  mkdir -p "$(dirname "$1")"
  cat >"$1" <<END
Shader "Flat" { SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
${3:-}
float4 vert(float4 p : POSITION) : SV_POSITION { return p; }
float4 frag() : SV_Target { return ${2:-1}; }
ENDCG } } }
END
}

has_licenses() {
  for name in glslang spirv-cross antlr4 'Apache License' "${@:2}"; do grep -qi "$name" "$1"; done
}

# The command gives the same files, messages and status for examples/ as build/shaderlabc does, on every target.
gives_the_same_bytes() {
  cp -r "$root/examples" "例 子"
  build_with() {
    local status=0
    "${@:2}" build "例 子" --materials --exclude node_modules -o "$1" -t spirv,glsl,essl,msl,hlsl,wgsl --no-cache \
      --format json >"$1.json" || status=$?
    "${@:2}" build "例 子/stylised/toon.shader" -o "$1" --pack --header --optimize --no-cache
    echo $status >>"$1.json"
  }
  build_with expected "$root/build/shaderlabc"
  build_with found "$@"
  [ "$(find expected -name manifest.json | wc -l)" -gt 20 ]
  diff expected.json found.json
  diff -rq expected found
}
