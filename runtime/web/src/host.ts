// Holds WebGPU's objects for the module, by number. ../webgpu/host.h is the other side.
import type { Instance } from "./runtime.js";

type Methods = Record<string, (...given: unknown[]) => unknown>;

const decoder = new TextDecoder();

export class Host {
  readonly #objects = new Map<number, unknown>();
  #lastId = 0;

  constructor(
    readonly device: GPUDevice,
    private readonly memory: Instance,
  ) {
    this.add(device);
    this.add(device.queue);
  }

  add(object: unknown): number {
    this.#objects.set(++this.#lastId, object);
    return this.#lastId;
  }

  get<Kind>(id: number): Kind {
    return this.#objects.get(id) as Kind;
  }

  drop(id: number): void {
    this.#objects.delete(id);
  }

  readonly #revive = (_key: string, value: { $object?: number; $bytes?: number[]; $text?: number[] }): unknown => {
    if (typeof value !== "object") return value;
    if (value.$object !== undefined) return this.get(value.$object);
    const [start, size] = value.$bytes ?? value.$text ?? [];
    if (start === undefined) return value;
    const bytes = this.memory.HEAPU8.subarray(start, start + size);
    return value.$text === undefined ? bytes : decoder.decode(bytes);
  };

  call(id: number, method: string, json: string): number {
    const result = this.get<Methods>(id)[method](...JSON.parse(`[${json}]`, this.#revive));
    return result === undefined ? 0 : this.add(result);
  }

  /** Reads a `Command`. */
  issue(address: number): void {
    const words = this.memory.HEAPU32;
    const at = address >>> 2;
    const pass = this.get<GPURenderPassEncoder>(words[at]);
    if (words[at + 1] !== 0) pass.setPipeline(this.get(words[at + 1]));
    if (words[at + 2] !== 0) pass.setVertexBuffer(0, this.get<GPUBuffer>(words[at + 2]));
    if (words[at + 3] !== 0) pass.setIndexBuffer(this.get<GPUBuffer>(words[at + 3]), "uint32");
    if (words[at + 4] <= 255) pass.setStencilReference(words[at + 4]);
    for (let index = 0, group = at + 9; index < 2; ++index, group += 3) {
      if (words[group] !== 0)
        pass.setBindGroup(index, this.get<GPUBindGroup>(words[group]), words, words[group + 2] >>> 2, words[group + 1]);
    }
    if (words[at + 5] === 0) pass.drawIndexed(words[at + 6], words[at + 7], words[at + 8]);
    else this.get<GPUComputePassEncoder>(words[at]).dispatchWorkgroups(words[at + 6], words[at + 7], words[at + 8]);
  }

  /** Has `record` copy into a new buffer, and gives its bytes. */
  async read(size: number, record: (commands: GPUCommandEncoder, buffer: GPUBuffer) => void): Promise<ArrayBuffer> {
    const buffer = this.device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    try {
      const commands = this.device.createCommandEncoder();
      record(commands, buffer);
      this.device.queue.submit([commands.finish()]);
      await buffer.mapAsync(GPUMapMode.READ);
      return buffer.getMappedRange().slice(0);
    } finally {
      buffer.destroy();
    }
  }
}
