name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - if: startsWith(github.ref, 'refs/tags/')
        run: scripts/release
      - if: startsWith(github.ref, 'refs/tags/')
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, preset: msvc }
          - { os: macos-26, preset: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/build/vcpkg-cache
      PRESET: ${{ matrix.preset }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.os }}-${{ hashFiles('vcpkg.json') }}
      - name: Build
        run: |
          mkdir -p build/vcpkg-cache
          curl --fail --location --output build/antlr.jar https://www.antlr.org/download/antlr-4.13.2-complete.jar
          cmake --preset "$PRESET" -DSHADERLAB_ANTLR_JAR=build/antlr.jar
          cmake --build --preset "$PRESET" --parallel 4
          cmake --install "build/$PRESET" --config Release --prefix build/installed
      - name: Compile the examples
        run: build/installed/bin/shaderlabc build examples/stylised -o build/out --target spirv,glsl,essl,msl,hlsl,wgsl
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/installed
