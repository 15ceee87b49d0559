import type { Module } from "./module.js";

/** Something that the module holds until `dispose`, or until its renderer is disposed. */
export abstract class Resource {
  #id: number;
  readonly #afterwards: (() => void)[] = [];

  /** @internal */
  constructor(
    /** @internal */ readonly module: Module,
    id: number,
  ) {
    this.#id = id;
  }

  /** @internal */
  get id(): number {
    if (this.#id === 0) throw new Error(`a ${this.constructor.name} was used after \`dispose\``);
    return this.#id;
  }

  /** @internal */
  onDispose(action: () => void): this {
    this.#afterwards.push(action);
    return this;
  }

  protected release(id: number): void {
    this.module.call("release", (given) => given.word(id));
  }

  dispose(): void {
    if (this.#id === 0) return;
    if (!this.module.isClosed) this.release(this.#id);
    this.#id = 0;
    for (const action of this.#afterwards) action();
  }
}
