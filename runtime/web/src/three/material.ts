import * as THREE from "three";
import type { BuiltinTexture, Material, Texture, Wrap } from "../index.js";
import type { Context } from "./context.js";

export type Value =
  number | ArrayLike<number> | THREE.Color | THREE.Vector2 | THREE.Vector3 | THREE.Vector4 | THREE.Matrix4;

interface BorrowedTexture {
  source: THREE.Texture;
  /** What `imported` was made from. */
  name?: WebGLTexture;
  version?: number;
  imported?: Texture;
}

function wrapOf(wrap: THREE.Wrapping): Wrap {
  return wrap === THREE.RepeatWrapping ? "repeat" : wrap === THREE.MirroredRepeatWrapping ? "mirror" : "clamp";
}

function importTexture({ unity }: Context, name: WebGLTexture, texture: THREE.Texture): Texture {
  const has = (mark: string): boolean => mark in texture;
  const { minFilter } = texture;
  const mipmaps =
    minFilter !== THREE.NearestFilter &&
    minFilter !== THREE.LinearFilter &&
    (texture.generateMipmaps || texture.mipmaps.length > 1);
  return unity.api.importTexture(name, {
    width: texture.width || 1,
    height: texture.height || 1,
    shape: has("isCubeTexture") ? "Cube" : has("isData3DTexture") ? "3D" : has("isDataArrayTexture") ? "2DArray" : "2D",
    filter:
      texture.magFilter === THREE.NearestFilter
        ? "point"
        : minFilter === THREE.LinearMipmapLinearFilter
          ? "trilinear"
          : "bilinear",
    wrap: [wrapOf(texture.wrapS), wrapOf(texture.wrapT)],
    anisotropy: texture.anisotropy,
    mipmaps,
  });
}

/** A Unity material for any mesh. `UnityRenderer.render` draws it; three.js alone draws it magenta. */
export class UnityMaterial extends THREE.MeshBasicMaterial {
  readonly #borrowed = new Map<string, BorrowedTexture>();

  /** @internal */
  constructor(
    private readonly context: Context,
    /** For arrays, integers and the queue. */
    readonly unity: Material,
  ) {
    super({ color: 0xff00ff, name: unity.shader.name });
  }

  /** Numbers are as Unity's inspector shows them. A Toggle or KeywordEnum sets its keywords too. */
  set(name: string, value: Value): this {
    if (typeof value === "number" || ("length" in value && typeof value.length === "number"))
      this.unity.set(name, value as number);
    else if ("isColor" in value) this.unity.setLinearColor(name, value.toArray());
    else if ("elements" in value) this.unity.setNumbers(name, value.elements, 16);
    else this.unity.set(name, [...(value as THREE.Vector4)]);
    return this;
  }

  /** Null gives the property its default again. A texture that is still loading shows once it has loaded. */
  setTexture(name: string, texture: THREE.Texture | BuiltinTexture | null): this {
    this.#borrowed.get(name)?.imported?.dispose();
    this.#borrowed.delete(name);
    const isBorrowed = typeof texture === "object" && texture !== null;
    this.unity.setTexture(name, isBorrowed ? null : texture);
    if (isBorrowed) this.#borrowed.set(name, { source: texture });
    return this;
  }

  setKeyword(name: string, isEnabled: boolean): this {
    this.unity.setKeyword(name, isEnabled);
    return this;
  }

  /** @internal Has three.js upload the textures that have changed. */
  updateTextures(): void {
    const { three } = this.context;
    for (const [property, borrowed] of this.#borrowed) {
      three.initTexture(borrowed.source);
      const name = (three.properties.get(borrowed.source) as { __webglTexture?: WebGLTexture }).__webglTexture;
      if (name === borrowed.name && borrowed.source.version === borrowed.version) continue;
      borrowed.imported?.dispose();
      Object.assign(borrowed, {
        name,
        version: borrowed.source.version,
        imported: name && importTexture(this.context, name, borrowed.source),
      });
      this.unity.setTexture(property, borrowed.imported ?? null);
    }
  }

  override clone(): this {
    const copy = new UnityMaterial(this.context, this.unity.clone()).copy(this);
    for (const [name, { source }] of this.#borrowed) copy.setTexture(name, source);
    return copy as this;
  }

  /** Also frees the shader and the textures that it was loaded with, unless another material uses them. */
  override dispose(): void {
    for (const { imported } of this.#borrowed.values()) imported?.dispose();
    this.unity.dispose();
    super.dispose();
  }
}
