// What Emscripten makes of ../module and ../webgpu.

/** Emscripten's tables, which give WebGL's objects the numbers that OpenGL has for them. */
export interface GlTables {
  textures: (WebGLTexture | null)[];
  framebuffers: (WebGLFramebuffer | null)[];
  getNewId(table: unknown[]): number;
  registerContext(gl: WebGL2RenderingContext, attributes: object): number;
  makeContextCurrent(context: number): void;
  deleteContext(context: number): void;
}

export interface Instance {
  GL: GlTables;
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array<ArrayBuffer>;
  host?: object;
  [call: `_${string}`]: (size?: number) => number;
}

export default function instantiate(): Promise<Instance>;
