// Runs the command on files in memory, so that options, outputs and diagnostics are the command's own.
import instantiate, { type FileSystem, type Instance } from "./memory.js";
import type { Build, Compiler, Files, Options } from "./types.js";

const input = "/input";
const output = "/output";
const wrongCall = 2;

function wordsOf({ paths = ["."], ...options }: Options): string[] {
  const words = Object.entries(options).flatMap(([name, value]) => {
    const flag = name.length === 1 ? `-${name}` : `--${name}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    return [value ?? []].flat().flatMap((word) => [flag, `${word}`]);
  });
  return [...words, "--", ...paths];
}

function put(fs: FileSystem, files: Files): void {
  for (const [name, data] of Object.entries(files)) {
    if (name.split("/").includes("..")) throw new TypeError(`the path \`${name}\` must not hold \`..\``);
    const path = `${input}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, data);
  }
}

/** Empties a folder, and gives what it held. */
function take(fs: FileSystem, folder: string): [string, Uint8Array<ArrayBuffer>][] {
  const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name): [string, Uint8Array<ArrayBuffer>][] => {
    const path = `${folder}/${name}`;
    if (!fs.isDir(fs.stat(path).mode)) {
      const bytes = fs.readFile(path);
      fs.unlink(path);
      return [[name, bytes]];
    }
    const inside = take(fs, path);
    fs.rmdir(path);
    return inside.map(([below, bytes]) => [`${name}/${below}`, bytes]);
  });
}

export function bind(loadModule: () => Promise<ArrayBuffer | Uint8Array>): Compiler {
  let idle: Instance | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let printed = "";
  let complaint = "";

  async function start(): Promise<Instance> {
    const instance = await instantiate({
      wasmBinary: await loadModule(),
      print: (line) => (printed += `${line}\n`),
      printErr: (line) => (complaint += `${line}\n`),
    });
    for (const folder of [input, output]) instance.FS.mkdirTree(folder);
    instance.FS.chdir(input);
    return instance;
  }

  async function run(command: string[], files: Files, options: Options): Promise<Build> {
    if (options.watch) throw new TypeError("files in memory cannot be watched");
    // An instance that throws may be in any state, so it is not used again.
    const instance = idle ?? (await start());
    idle = undefined;
    printed = complaint = "";
    put(instance.FS, files);
    const stack = instance.stackSave();
    const status = instance.callMain([...command, "--format", "json", "--no-cache", "--quiet", ...wordsOf(options)]);
    instance.stackRestore(stack);
    take(instance.FS, input);
    const built = Object.fromEntries(take(instance.FS, output));
    idle = instance;
    if (status === wrongCall || printed === "") throw new Error(complaint.trim());
    return { succeeded: status === 0, diagnostics: JSON.parse(printed).diagnostics, files: built };
  }

  function enqueue(command: string[], files: Files, options: Options = {}): Promise<Build> {
    const result = queue.then(() => run(command, files, options));
    queue = result.catch(() => {});
    return result;
  }

  return {
    build: (files, options) => enqueue(["build", "-o", output], files, options),
    check: (files, options) =>
      enqueue(["check"], files, options).then(({ succeeded, diagnostics }) => ({ succeeded, diagnostics })),
  };
}
