import type { Module, Write } from "./module.js";
import { Resource } from "./resource.js";
import type { Shader } from "./shader.js";
import { type BuiltinTexture, type Texture, writeTexture } from "./texture.js";

/** Uniforms, textures and keywords by name: a material's, an object's, or a scene's. Nothing is converted. */
export class Values extends Resource {
  protected change(call: string, name: string, write: Write): this {
    this.module.call(call, (given) => write(given.word(this.id).bytes(name)));
    return this;
  }

  /** One or more floats, vectors or matrices, for a `width` of 1, 4 or 16. A matrix goes column by column. */
  setNumbers(name: string, numbers: ArrayLike<number>, width: 1 | 4 | 16): this {
    return this.change("setNumbers", name, (given) => given.word(width).numbers(numbers));
  }

  setInteger(name: string, value: number): this {
    return this.change("setInteger", name, (given) => given.word(value));
  }

  /** Null gives a property its default again. */
  setTexture(name: string, texture: Texture | BuiltinTexture | null): this {
    return this.change("setTexture", name, (given) => writeTexture(given.word(texture !== null), texture));
  }

  setKeyword(name: string, isEnabled: boolean): this {
    return this.change("setKeyword", name, (given) => given.word(isEnabled));
  }
}

/** Keeps what a material was loaded with, and gives the function that lets go of it. */
export type Lease = () => () => void;

export class Material extends Values {
  /** @internal */
  constructor(
    module: Module,
    id: number,
    readonly shader: Shader,
    private readonly leases: readonly Lease[] = [],
  ) {
    super(module, id);
    for (const lease of leases) this.onDispose(lease());
  }

  /**
   * Takes what Unity's inspector shows, so a colour is in sRGB. A Toggle or KeywordEnum sets its keywords too.
   * `NAME_ST` is a texture's tiling and offset.
   */
  set(name: string, value: number | ArrayLike<number>): this {
    return this.change("setProperty", name, (given) =>
      given.numbers(typeof value === "number" ? [value] : value).word(false),
    );
  }

  setLinearColor(name: string, color: ArrayLike<number>): this {
    return this.change("setProperty", name, (given) => given.numbers(color).word(true));
  }

  /** Null gives it its shader's queue. */
  setQueue(queue: number | null): this {
    this.module.call("setQueue", (given) =>
      given
        .word(this.id)
        .word(queue !== null)
        .word(queue ?? 0),
    );
    return this;
  }

  clone(): Material {
    return new Material(
      this.module,
      this.module.call("cloneMaterial", (given) => given.word(this.id)),
      this.shader,
      this.leases,
    );
  }
}
