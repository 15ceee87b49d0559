// Chooses the program that serves the editor.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export interface Program {
  command: string;
  args: string[];
  options?: { env: NodeJS.ProcessEnv };
}

/** The native program where it starts, and else the WebAssembly one in the extension's folder, on the editor's own Node. */
export function serverOf(native: string, args: string[], folder: string): Program {
  const script = join(folder, "dist/compiler/command.js");
  if (spawnSync(native, ["--version"]).status === 0 || !existsSync(script)) return { command: native, args };
  return { command: process.execPath, args: [script, ...args], options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } } };
}
