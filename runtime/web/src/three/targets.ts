// Where both renderers draw, and how that reaches the canvas.
import * as THREE from "three";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { TexturePass } from "three/addons/postprocessing/TexturePass.js";
import type { ColorSpace, Output, Texture } from "../index.js";
import type { Context } from "./context.js";

function formatOf(gl: WebGL2RenderingContext, { type, colorSpace }: THREE.Texture): GLenum {
  if (type === THREE.UnsignedByteType) return colorSpace === THREE.SRGBColorSpace ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  return type === THREE.FloatType ? gl.RGBA32F : gl.RGBA16F;
}

/** Takes in the render target that three.js has bound. Dispose its `color` afterwards. */
export function importBoundTarget({ three, unity }: Context): Output & { depth: Texture } {
  const { width, height, samples, texture } = three.getRenderTarget()!;
  const { gl } = unity.api;
  const image = { width, height, samples: Math.max(samples, 1), format: formatOf(gl, texture) };
  const both = unity.api.importFramebuffer(gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING), image);
  return { color: both, depth: both, samples: image.samples, clears: false };
}

/** A canvas holds encoded colours and may lack a stencil, so the picture is drawn here first. */
export class Picture {
  #target?: THREE.WebGLRenderTarget;
  #colorSpace?: ColorSpace;
  #pass?: OutputPass | TexturePass;

  constructor(private readonly three: THREE.WebGLRenderer) {}

  targetFor(colorSpace: ColorSpace): THREE.WebGLRenderTarget {
    if (this.#target === undefined || this.#colorSpace !== colorSpace) {
      this.dispose();
      const samples = this.three.getContextAttributes()?.antialias ? 4 : 0;
      this.#target = new THREE.WebGLRenderTarget(1, 1, {
        type: THREE.HalfFloatType,
        stencilBuffer: true,
        samples,
        resolveDepthBuffer: false,
      });
      this.#colorSpace = colorSpace;
      this.#pass = colorSpace === "linear" ? new OutputPass() : new TexturePass(this.#target.texture);
      this.#pass.renderToScreen = true;
      if (colorSpace === "gamma") {
        // With this mark three.js's own materials write encoded colours, as they do to a canvas.
        Object.assign(this.#target, { isXRRenderTarget: true }).texture.colorSpace = THREE.SRGBColorSpace;
      }
    }
    const { x, y } = this.three.getDrawingBufferSize(new THREE.Vector2());
    this.#target.setSize(x, y);
    return this.#target;
  }

  present(): void {
    const { info } = this.three;
    const resets = info.autoReset;
    info.autoReset = false;
    this.#pass?.render(this.three, this.#target!, this.#target!, 0, false);
    info.autoReset = resets;
  }

  dispose(): void {
    this.#target?.dispose();
    this.#pass?.dispose();
    this.#target = this.#pass = undefined;
  }
}
