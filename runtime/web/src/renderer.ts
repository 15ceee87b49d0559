import { WebGlBackend, WebGpuBackend } from "./backend.js";
import { Frame, type Output, writeOutput } from "./frame.js";
import { Loader, resolve } from "./loader.js";
import { Material, Values } from "./material.js";
import { Mesh, type MeshData, writeMesh } from "./mesh.js";
import { Module } from "./module.js";
import { type Ambient, likeOf, type Scene, writeScene } from "./scene.js";
import { type ColorSpace, colorSpaces, type Shader, type ShaderOptions } from "./shader.js";
import { type Image, Texture, writeImage } from "./texture.js";

export interface RendererOptions {
  /** The scene's world is right-handed, and front faces wind counter-clockwise. Unity's is the opposite. */
  rightHanded?: boolean;
  /** False draws every model, wherever its bounds are. */
  culls?: boolean;
  /** Runs round each call that changes WebGL's state, so that an engine can restore its own. */
  guard?: <Result>(work: () => Result) => Result;
}

type Backend = WebGlBackend | WebGpuBackend;

/** Unity's frame, on the page's own WebGL 2 context or `GPUDevice`. */
export class Renderer<Api extends Backend = Backend> {
  readonly #loader: Loader;
  readonly #presenters = new Map<ColorSpace, Material>();
  #picture?: Texture;

  private constructor(
    private readonly module: Module,
    /** What only this API has. */
    readonly api: Api,
  ) {
    this.#loader = new Loader(module, api instanceof WebGpuBackend ? "wgsl" : "essl");
  }

  static create(device: WebGL2RenderingContext, options?: RendererOptions): Promise<Renderer<WebGlBackend>>;
  static create(device: GPUDevice, options?: RendererOptions): Promise<Renderer<WebGpuBackend>>;
  static async create(device: WebGL2RenderingContext | GPUDevice, options: RendererOptions = {}): Promise<Renderer> {
    const { rightHanded = false, culls = true, guard = (work) => work() } = options;
    if (!device || !("queue" in device || "texStorage2D" in device))
      throw new TypeError(
        "a renderer needs a WebGL 2 context or a `GPUDevice`; this browser may lack the one that was asked for",
      );
    const module = await Module.load();
    const api = "queue" in device ? new WebGpuBackend(module, device) : new WebGlBackend(module, device);
    if (api instanceof WebGlBackend) {
      module.guard = (work) =>
        guard(() => {
          for (const flag of [api.gl.UNPACK_FLIP_Y_WEBGL, api.gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL])
            api.gl.pixelStorei(flag, false);
          return work();
        });
    }
    module.callDevice("openDevice", (given) =>
      given
        .word(api instanceof WebGpuBackend)
        .word(culls)
        .word(rightHanded),
    );
    const renderer = new Renderer(module, api);
    for (const colorSpace of colorSpaces) {
      const shader = await renderer.loadShader(new URL("./present.slpk", import.meta.url), { colorSpace });
      renderer.#presenters.set(colorSpace, renderer.createMaterial(shader));
    }
    return renderer;
  }

  /** Loads a `.material.json` file, with its shader and textures. Disposing it frees those that no other uses. */
  loadMaterial(url: string | URL, options: ShaderOptions = {}): Promise<Material> {
    return this.#loader.material(resolve(url), options);
  }

  /** Loads a package's folder or `.slpk` file, or takes the bytes of such a file. */
  async loadShader(from: string | URL | Uint8Array, options: ShaderOptions = {}): Promise<Shader> {
    return from instanceof Uint8Array ? this.#loader.unpack(from, options) : this.#loader.shader(resolve(from), options);
  }

  /** It starts with the properties' defaults. */
  createMaterial(shader: Shader): Material {
    return new Material(
      this.module,
      this.module.call("createMaterial", (given) => given.word(shader.id).bytes("")),
      shader,
    );
  }

  createValues(): Values {
    return new Values(this.module, this.module.call("createValues"));
  }

  createMesh(data: MeshData): Mesh {
    return new Mesh(
      this.module,
      this.module.callDevice("createMesh", (given) => writeMesh(given, data)),
    );
  }

  createTexture(image: Image): Texture {
    return new Texture(
      this.module,
      this.module.callDevice("createTexture", (given) => writeImage(given, image)),
      image.width,
      image.height,
    );
  }

  /** Blurs a cube as a reflection probe's is. It also gives the ambient light of that cube, in linear colours. */
  createReflection(cube: Image): { reflection: Texture; ambient: Ambient } {
    const id = this.module.callDevice("createReflection", (given) => writeImage(given, cube));
    const reply = new Float32Array(this.module.reply().buffer);
    const ambient = { sky: reply.subarray(1, 4), equator: reply.subarray(4, 7), ground: reply.subarray(7) };
    return { reflection: new Texture(this.module, id, reply[0], reply[0]), ambient };
  }

  /** A cleared float texture, to draw into or for a kernel to write. */
  createTarget(width: number, height: number): Texture {
    return new Texture(
      this.module,
      this.module.callDevice("createTarget", (given) => given.word(width).word(height)),
      width,
      height,
    );
  }

  /** Only WebGPU has buffers. */
  createBuffer(bytes: ArrayBufferView): Texture {
    return new Texture(
      this.module,
      this.module.callDevice("createBuffer", (given) => given.bytes(bytes)),
      1,
      1,
    );
  }

  /** Starts a frame. The scene is copied. */
  begin(scene: Scene, output: Texture | Output): Frame {
    this.module.call("begin", (given) =>
      writeScene(writeOutput(given, output instanceof Texture ? { color: output } : output), scene),
    );
    return new Frame(this.module);
  }

  /** Draws a scene onto the WebGL context's canvas, or into a WebGPU canvas's current texture. */
  render(scene: Scene, canvas?: GPUTexture): void {
    const output = this.#importCanvas(canvas);
    try {
      if (this.#picture?.width !== output.width || this.#picture.height !== output.height) {
        this.#picture?.dispose();
        this.#picture = this.createTarget(output.width, output.height);
      }
      const frame = this.begin(scene, this.#picture);
      frame.drawScene();
      const colorSpace = likeOf(scene)?.shader.colorSpace ?? "linear";
      const presenter = this.#presenters.get(colorSpace)!;
      presenter.set("_FlipsRows", Number(canvas !== undefined));
      presenter.set("_Encodes", Number(colorSpace === "linear" && !canvas?.format.endsWith("srgb")));
      frame.blit(this.#picture, output, presenter);
    } finally {
      output.dispose();
    }
  }

  #importCanvas(canvas?: GPUTexture): Texture {
    const api: Backend = this.api;
    if (api instanceof WebGlBackend)
      return api.importFramebuffer(null, { width: api.gl.drawingBufferWidth, height: api.gl.drawingBufferHeight });
    if (canvas === undefined)
      throw new TypeError("on WebGPU, give `render` the canvas context's `getCurrentTexture()`");
    return api.importTexture(canvas);
  }

  /** Frees all that it has made. */
  dispose(): void {
    if (this.module.isClosed) return;
    this.module.callDevice("closeDevice");
    this.module.isClosed = true;
    this.api.close();
  }
}
