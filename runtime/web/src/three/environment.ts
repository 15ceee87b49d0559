// A scene's `environment`, in any of three.js's forms, as a reflection probe and ambient light.
import * as THREE from "three";
import type { Ambient, Texture } from "../index.js";
import type { Context } from "./context.js";

const size = 128;

/** The faces of a cube that is sampled with z negated, as Unity's world is: each is one of three.js's, mirrored. */
function readFaces(three: THREE.WebGLRenderer, cube: THREE.WebGLCubeRenderTarget): Float32Array {
  const face = new Float32Array(4 * size * size);
  const texels = new Float32Array(6 * face.length);
  [0, 1, 2, 3, 5, 4].forEach((source, layer) => {
    three.readRenderTargetPixels(cube, 0, 0, size, size, face, source);
    const mirror = layer === 2 || layer === 3 ? size * (size - 1) : size - 1;
    for (let i = 0; i < size * size; ++i)
      texels.set(face.subarray(4 * i, 4 * i + 4), layer * face.length + 4 * (i ^ mirror));
  });
  return texels;
}

export class Environment {
  reflection?: Texture;
  ambient?: Ambient;
  #settings: unknown[] = [];

  constructor(private readonly context: Context) {}

  update({ environment, environmentIntensity, environmentRotation }: THREE.Scene): void {
    const settings = [
      environment,
      environment?.version,
      environment?.pmremVersion,
      environmentIntensity,
      ...environmentRotation.toArray(),
    ];
    if (settings.every((setting, i) => setting === this.#settings[i])) return;
    this.dispose();
    this.#settings = settings;
    if (!environment) return;

    const sky = Object.assign(new THREE.Scene(), {
      background: environment,
      backgroundIntensity: environmentIntensity,
    });
    sky.backgroundRotation.copy(environmentRotation);
    const cube = new THREE.WebGLCubeRenderTarget(size, { type: THREE.FloatType, depthBuffer: false });
    new THREE.CubeCamera(0.1, 10, cube).update(this.context.three, sky);
    const texels = readFaces(this.context.three, cube);
    cube.dispose();
    Object.assign(
      this,
      this.context.unity.createReflection({ width: size, height: size, shape: "Cube", format: "float32", texels }),
    );
  }

  dispose(): void {
    this.reflection?.dispose();
    this.reflection = this.ambient = undefined;
    this.#settings = [];
  }
}
