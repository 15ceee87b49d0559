// Calls into the WebAssembly module. ../module/arguments.h reads what is written here.
import instantiate, { type Instance } from "./runtime.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A call's arguments, as a run of 32-bit words. */
export class Arguments {
  #words = new Uint32Array(0);
  #floats = new Float32Array(0);
  #length = 0;

  /** Gives what has been written, and starts anew. */
  take(): Uint32Array {
    const words = this.#words.subarray(0, this.#length);
    if (this.#words.length > Math.max(1 << 20, 4 * this.#length)) this.#words = new Uint32Array(0);
    this.#length = 0;
    return words;
  }

  /** Returns where the new words start. */
  #grow(count: number): number {
    const start = this.#length;
    if ((this.#length += count) > this.#words.length) {
      const words = new Uint32Array(2 * this.#length);
      words.set(this.#words.subarray(0, start));
      this.#words = words;
      this.#floats = new Float32Array(words.buffer);
    }
    return start;
  }

  word(value: number | boolean): this {
    const at = this.#grow(1);
    this.#words[at] = Number(value);
    return this;
  }

  number(value: number): this {
    const at = this.#grow(1);
    this.#floats[at] = value;
    return this;
  }

  /** Exactly `count` numbers. */
  vector(values: ArrayLike<number>, count: number): this {
    if (values.length < count) throw new TypeError(`expected ${count} numbers, and got ${values.length}`);
    const at = this.#grow(count);
    const floats = this.#floats;
    for (let i = 0; i < count; ++i) floats[at + i] = values[i];
    return this;
  }

  optionalVector(values: ArrayLike<number> | undefined, count: number): this {
    return values === undefined ? this.word(0) : this.word(1).vector(values, count);
  }

  numbers(values: ArrayLike<number> = []): this {
    const at = this.word(values.length).#grow(values.length);
    this.#floats.set(values, at);
    return this;
  }

  integers(values: ArrayLike<number> = []): this {
    const at = this.word(values.length).#grow(values.length);
    this.#words.set(values, at);
    return this;
  }

  /** Text goes as UTF-8. With `inWords`, the length counts those. */
  bytes(value: ArrayBufferView | string, inWords = false): this {
    const view = typeof value === "string" ? encoder.encode(value) : value;
    const words = Math.ceil(view.byteLength / 4);
    const at = this.word(inWords ? words : view.byteLength).#grow(words);
    new Uint8Array(this.#words.buffer, 4 * at).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    return this;
  }

  /** The place of a word among its choices, which are in the order of the C++ enumeration. */
  choice<Word>(choices: readonly Word[], value: Word): this {
    if (!choices.includes(value)) throw new TypeError(`\`${value}\` is not one of ${choices.join(", ")}`);
    return this.word(choices.indexOf(value));
  }
}

export type Write = (given: Arguments) => unknown;

export class Module {
  readonly #arguments = new Arguments();
  /** Runs each call that touches the device. */
  guard: (work: () => number) => number = (work) => work();
  isClosed = false;

  private constructor(readonly instance: Instance) {}

  static async load(): Promise<Module> {
    return new Module(await instantiate());
  }

  call(name: string, write?: Write): number {
    this.#arguments.take();
    write?.(this.#arguments);
    const words = this.#arguments.take();
    const start = this.instance._reserveArguments(words.length);
    this.instance.HEAPU32.set(words, start >>> 2);
    const result = this.instance[`_${name}`]();
    if (result < 0) throw new Error(decoder.decode(this.reply()));
    return result;
  }

  callDevice(name: string, write?: Write): number {
    return this.guard(() => this.call(name, write));
  }

  /** A copy of the bytes that the last call left. */
  reply(): Uint8Array<ArrayBuffer> {
    const start = this.instance._replyStart() >>> 0;
    return this.instance.HEAPU8.slice(start, start + this.instance._replySize());
  }
}
