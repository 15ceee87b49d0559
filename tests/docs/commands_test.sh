#!/usr/bin/env bash
# Runs each `shaderlabc` command in the manual's `sh` blocks, but for those that never end. The argument is the program.
set -euo pipefail
shopt -s nullglob
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
mkdir "$folder/build"
ln -s "$1" "$folder/build/shaderlabc"
cp -r "$root/examples" "$folder"  # A copy, because some commands write beside their input.
export PATH=$folder/build:$PATH XDG_CACHE_HOME=$folder/cache

count=0 failed=0
for page in "$root"/{,docs/}*.md; do
  # Without -r, `read` joins the lines that end in a backslash.
  # shellcheck disable=SC2162
  while read command; do
    [[ $command != '```'* ]] || cd "$folder"
    [[ $command != 'cd examples'* ]] || cd "${command#cd }"
    [[ $command =~ ^(build/)?shaderlabc\  && $command != *--watch* && $command != *'shaderlabc preview'* ]] || continue
    count=$((count + 1))
    bash -o pipefail -c "$command" > "$folder/log" 2>&1 < /dev/null && continue
    failed=$((failed + 1))
    echo "${page#"$root"/}: $command"
    cat "$folder/log"
  done < <(sed -n '/^```sh$/,/^```$/p' "$page")
done
echo "$failed of $count commands failed."
[ "$count" -gt 0 ] && [ "$failed" = 0 ]
