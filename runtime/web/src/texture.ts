import type { Arguments, Module } from "./module.js";
import { Resource } from "./resource.js";

export const shapes = ["2D", "2DArray", "3D", "Cube", "CubeArray"] as const;
const formats = ["unorm8", "srgb8", "float32"] as const;
const filters = ["point", "bilinear", "trilinear"] as const;
const wraps = ["repeat", "clamp", "mirror", "mirrorOnce"] as const;
const builtins = [
  "gray",
  "white",
  "black",
  "red",
  "bump",
  "linearGray",
  "falloff",
  "spotCookie",
  "ditherMask",
  "ditherLevels",
  "highlight",
  "ramp",
] as const;

export type Shape = (typeof shapes)[number];
export type Wrap = (typeof wraps)[number];
/** One of the textures that Unity always has. */
export type BuiltinTexture = (typeof builtins)[number];

export interface Sampling {
  filter?: (typeof filters)[number];
  /** For u, v and w. */
  wrap?: Wrap | readonly Wrap[];
  anisotropy?: number;
}

/** RGBA texels. As in Unity, row 0 is at v = 0, and a cube's layers are +x, -x, +y, -y, +z, -z. */
export interface Image extends Sampling {
  width: number;
  height: number;
  layers?: number;
  shape?: Shape;
  format: (typeof formats)[number];
  /** With `isPng`, the bytes of a PNG file, whose last row is row 0. */
  texels: ArrayBufferView;
  isPng?: boolean;
  mipmaps?: boolean;
  /** Every mipmap from level 1 on; with none, the device makes them. */
  smallerLevels?: readonly ArrayBufferView[];
}

/** A texture, a target to draw into, or a buffer. */
export class Texture extends Resource {
  /** @internal */
  constructor(
    module: Module,
    id: number,
    readonly width: number,
    readonly height: number,
  ) {
    super(module, id);
  }

  protected override release(id: number): void {
    this.module.callDevice("releaseTexture", (given) => given.word(id));
  }
}

export function writeTexture(given: Arguments, texture: Texture | BuiltinTexture | null | undefined): Arguments {
  if (texture instanceof Texture) return given.word(texture.id).word(texture.width).word(texture.height).word(0);
  return given
    .word(0)
    .word(1)
    .word(1)
    .choice(builtins, texture ?? "gray");
}

export function writeSampling(
  given: Arguments,
  { filter = "bilinear", wrap = "repeat", anisotropy = 1 }: Sampling,
): Arguments {
  given.choice(filters, filter);
  for (let axis = 0; axis < 3; ++axis) given.choice(wraps, typeof wrap === "string" ? wrap : (wrap[axis] ?? wrap[0]));
  return given.word(anisotropy);
}

export function writeImage(given: Arguments, image: Image): void {
  const { shape = "2D", layers = shape === "Cube" ? 6 : 1, smallerLevels = [] } = image;
  given.word(image.width).word(image.height).word(layers).choice(shapes, shape).choice(formats, image.format);
  writeSampling(given, image)
    .word(image.mipmaps ?? false)
    .word(image.isPng ?? false)
    .bytes(image.texels);
  given.word(smallerLevels.length);
  for (const level of smallerLevels) given.bytes(level, true);
}
