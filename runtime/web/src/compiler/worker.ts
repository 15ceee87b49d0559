// Runs the command on Node's files and standard streams.
import fs from "node:fs";
import { isatty } from "node:tty";
import { workerData } from "node:worker_threads";
import instantiate, { type Instance } from "./disk.js";
import { receiveInput } from "./input.js";

type Call = (...given: unknown[]) => unknown;

/** Puts `change` in the place of each of these functions. */
function wrap(owner: object, names: string[], change: (call: Call, given: unknown[]) => unknown): void {
  const functions = owner as Record<string, Call>;
  for (const name of names) {
    const call = functions[name];
    functions[name] = (...given) => change(call, given);
  }
}

/** A parent process may have left a standard stream non-blocking. */
function blocking(call: Call, given: unknown[]): unknown {
  for (const pause = new Int32Array(new SharedArrayBuffer(4)); ; Atomics.wait(pause, 0, 0, 2)) {
    try {
      return call(...given);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}

/** The module's C library knows one root, so there `C:\Assets` is `/C:/Assets`. See runtime/package/disk_posix.cpp. */
function mapDrives({ FS }: Instance): void {
  const forWindows = (path: unknown) => (typeof path === "string" ? path.replace(/^\/([a-z]:)\/?/i, "$1/") : path);
  const forModule = (path: unknown) => `${path}`.replaceAll("\\", "/").replace(/^(?=[a-z]:)/i, "/");
  const calls = ["chmod", "lookupPath", "mkdir", "open", "readdir", "readlink", "rename", "rmdir", "stat", "unlink", "utime"];
  wrap(FS, calls, (call, given) => call(...given.map(forWindows)));
  wrap(FS, ["cwd", "readlink"], (call, given) => forModule(call(...given)));
}

wrap(fs, ["writeSync"], blocking);
const instance = await instantiate({
  wasmBinary: fs.readFileSync(new URL("./compiler.wasm", import.meta.url)),
  readInput: receiveInput(workerData.port, workerData.counter),
  preRun: [({ ENV }) => Object.assign(ENV, { HOME: undefined }, process.env)],
});
for (const stream of instance.FS.streams) stream.tty = isatty(stream.nfd);
const isOnWindows = process.platform === "win32";
if (isOnWindows) mapDrives(instance);
process.exit(instance.callMain(process.argv.slice(2).map((word) => (isOnWindows ? word.replaceAll("\\", "/") : word))));
