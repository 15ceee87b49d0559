// What differs between WebGL 2 and WebGPU on the page's side: taking in the page's own textures, and reading back.
import { Host } from "./host.js";
import type { Module } from "./module.js";
import { type Sampling, type Shape, shapes, Texture, writeSampling, writeTexture } from "./texture.js";

/** One of the page's WebGL textures or framebuffers. `format` is its internal format. */
export interface GlImage {
  width: number;
  height: number;
  format?: GLenum;
}

const rgba8 = 0x8058;

export class WebGlBackend {
  readonly #context: number;

  /** @internal */
  constructor(
    private readonly module: Module,
    readonly gl: WebGL2RenderingContext,
  ) {
    this.#context = module.instance.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true });
    module.instance.GL.makeContextCurrent(this.#context);
  }

  #import<Kind>(
    table: (Kind | null)[],
    object: Kind | null,
    { width, height }: GlImage,
    call: (name: number) => number,
  ): Texture {
    const name = object === null ? 0 : this.module.instance.GL.getNewId(table);
    table[name] = object;
    return new Texture(this.module, call(name), width, height).onDispose(() => (table[name] = null));
  }

  /** It stays the page's; `dispose` only forgets it. */
  importTexture(texture: WebGLTexture, image: GlImage & Sampling & { shape?: Shape; mipmaps?: boolean }): Texture {
    return this.#import(this.module.instance.GL.textures, texture, image, (name) =>
      this.module.call("importGlTexture", (given) => {
        given
          .word(name)
          .word(image.width)
          .word(image.height)
          .word(image.format ?? rgba8)
          .choice(shapes, image.shape ?? "2D");
        writeSampling(given, image).word(image.mipmaps ?? false);
      }),
    );
  }

  /** Null is the canvas's. The result serves as an output's colour and as its depth. */
  importFramebuffer(framebuffer: WebGLFramebuffer | null, image: GlImage & { samples?: number }): Texture {
    return this.#import(this.module.instance.GL.framebuffers, framebuffer, image, (name) =>
      this.module.call("importGlFramebuffer", (given) =>
        given
          .word(name)
          .word(image.width)
          .word(image.height)
          .word(image.format ?? rgba8)
          .word(image.samples ?? 1),
      ),
    );
  }

  /** RGBA, from the bottom row. */
  async read(target: Texture): Promise<Float32Array> {
    this.module.callDevice("readTarget", (given) => writeTexture(given, target));
    return new Float32Array(this.module.reply().buffer);
  }

  /** @internal */
  close(): void {
    this.module.instance.GL.deleteContext(this.#context);
  }
}

export class WebGpuBackend {
  readonly #host: Host;

  /** @internal */
  constructor(
    private readonly module: Module,
    readonly device: GPUDevice,
  ) {
    module.instance.host = this.#host = new Host(device, module.instance);
  }

  /** It stays the page's; `dispose` only forgets it. */
  importTexture(texture: GPUTexture, options: Sampling & { shape?: Shape } = {}): Texture {
    const id = this.module.call("importGpuTexture", (given) => {
      given.word(this.#host.add(texture)).word(texture.width).word(texture.height).bytes(texture.format);
      writeSampling(given.word(texture.sampleCount).choice(shapes, options.shape ?? "2D"), options);
    });
    return new Texture(this.module, id, texture.width, texture.height);
  }

  /** RGBA, from the bottom row. */
  async read(target: Texture): Promise<Float32Array> {
    const { width, height } = target;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    const texture = this.device.createTexture({ size: [width, height], format: "rgba32float", usage });
    const floats = this.importTexture(texture);
    try {
      this.module.call("copy", (given) => writeTexture(writeTexture(given, target), floats));
      const bytesPerRow = Math.ceil(width / 16) * 256;
      const padded = await this.#host.read(bytesPerRow * height, (commands, buffer) =>
        commands.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]),
      );
      const texels = new Float32Array(4 * width * height);
      for (let y = 0; y < height; ++y) texels.set(new Float32Array(padded, y * bytesPerRow, 4 * width), 4 * width * y);
      return texels;
    } finally {
      floats.dispose();
      texture.destroy();
    }
  }

  readBuffer(buffer: Texture): Promise<ArrayBuffer> {
    const source = this.#host.get<GPUBuffer>(this.module.call("gpuBufferOf", (given) => given.word(buffer.id)));
    return this.#host.read(source.size, (commands, copy) =>
      commands.copyBufferToBuffer(source, 0, copy, 0, source.size),
    );
  }

  /** @internal */
  close(): void {
    this.module.instance.host = undefined;
  }
}
