// The same in Node, which cannot fetch a file.
import { readFile } from "node:fs/promises";
import { bind } from "./bind.js";

export type * from "./types.js";
export const { build, check } = bind(() => readFile(new URL("./compiler.wasm", import.meta.url)));
