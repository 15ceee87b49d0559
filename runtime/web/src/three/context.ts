import type { WebGLRenderer } from "three";
import type { Renderer, WebGlBackend } from "../index.js";

/** The two renderers that share one WebGL context. */
export interface Context {
  three: WebGLRenderer;
  unity: Renderer<WebGlBackend>;
}

/** Keeps something for each of three.js's geometries or materials, until that one is disposed. */
export class Companions<Key extends Disposing, Value extends { dispose(): void }> {
  readonly #values = new Map<Key, Value>();
  readonly #onDispose = (event: { target: unknown }): void => this.delete(event.target as Key);

  get(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  set(key: Key, value: Value): Value {
    this.delete(key);
    key.addEventListener("dispose", this.#onDispose);
    this.#values.set(key, value);
    return value;
  }

  delete(key: Key): void {
    key.removeEventListener("dispose", this.#onDispose);
    this.#values.get(key)?.dispose();
    this.#values.delete(key);
  }

  dispose(): void {
    for (const key of this.#values.keys()) this.delete(key);
  }
}

interface Disposing {
  addEventListener(type: "dispose", listener: (event: { target: unknown }) => void): void;
  removeEventListener(type: "dispose", listener: (event: { target: unknown }) => void): void;
}
