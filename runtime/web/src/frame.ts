import type { Material } from "./material.js";
import type { Arguments, Module } from "./module.js";
import { type Camera, type Vector, writeCamera } from "./scene.js";
import { type Texture, writeTexture } from "./texture.js";

/** Where a frame is drawn. */
export interface Output {
  color: Texture;
  /** With none, the frame draws into targets of its own, and copies the picture to `color`. */
  depth?: Texture;
  /** Of `color` and `depth`. */
  samples?: number;
  /** False for a picture that goes straight to a canvas; a texture's row 0 is its bottom. */
  isTexture?: boolean;
  /** False keeps what has been drawn there. */
  clears?: boolean;
}

export function writeOutput(given: Arguments, output: Output): Arguments {
  writeTexture(writeTexture(given, output.color), output.depth);
  return given
    .word(output.samples ?? 1)
    .word(output.isTexture ?? true)
    .word(output.clears ?? true);
}

/** The frame that `Renderer.begin` started last. Its blits and kernels see the scene's camera, time and depth. */
export class Frame {
  /** @internal */
  constructor(private readonly module: Module) {}

  drawScene(): void {
    this.module.callDevice("drawScene");
  }

  /** Draws one pass or all of them over `target`, with `source` as `_MainTex`. */
  blit(source: Texture, target: Texture, material: Material, pass?: number): void {
    this.module.callDevice("blit", (given) =>
      writeTexture(writeTexture(given, source), target)
        .word(material.id)
        .word(pass !== undefined)
        .word(pass ?? 0),
    );
  }

  copy(source: Texture, target: Texture): void {
    this.module.callDevice("copy", (given) => writeTexture(writeTexture(given, source), target));
  }

  /** Only WebGPU has kernels. */
  dispatch(material: Material, kernel: string, [x, y = 1, z = 1]: readonly number[]): void {
    this.module.callDevice("dispatch", (given) => given.word(material.id).bytes(kernel).word(x).word(y).word(z));
  }

  // The rest is for an engine that draws things of its own among the scene's, in place of `drawScene`.

  /** Draws the scene's first models into one of the engine's own shadow maps. Call it before `planScene`. */
  drawCasters(light: Camera, map: Output, modelCount: number): void {
    this.module.callDevice("drawCasters", (given) => writeCamera(writeOutput(given, map), light).word(modelCount));
  }

  planScene(): void {
    this.module.call("planScene");
  }

  /** Draws what is left of the plan that comes before something with this queue and place. 2500 is all that is opaque. */
  drawBefore(queue: number, position: Vector = [0, 0, 0]): void {
    const write = (given: Arguments): Arguments => given.word(queue).vector(position, 3);
    if (this.module.call("countBefore", write) > 0) this.module.callDevice("drawBefore", write);
  }
}
