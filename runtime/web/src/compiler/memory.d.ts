// What Emscripten makes of tools/wasm, with its files in memory.

export interface Stream {
  tty: unknown;
  nfd: number;
}

export interface FileSystem {
  streams: Stream[];
  cwd(): string;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  rmdir(path: string): void;
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: string | Uint8Array): void;
  unlink(path: string): void;
}

export interface Instance {
  FS: FileSystem;
  ENV: Record<string, string | undefined>;
  callMain(words: string[]): number;
  stackSave(): number;
  stackRestore(place: number): void;
}

export interface Settings {
  wasmBinary: ArrayBuffer | Uint8Array;
  print?(line: string): void;
  printErr?(line: string): void;
  /** Empty at the end or, unless it waits, where nothing has come. */
  readInput?(most: number, waits: boolean): Uint8Array;
  preRun?: ((instance: Instance) => void)[];
}

export default function instantiate(settings: Settings): Promise<Instance>;
