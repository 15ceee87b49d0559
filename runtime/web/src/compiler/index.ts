// The compiler in a browser. Its module is fetched at the first call.
import { fetchBytes } from "../fetch.js";
import { bind } from "./bind.js";

export type * from "./types.js";
export const { build, check } = bind(() => fetchBytes(new URL("./compiler.wasm", import.meta.url)));
