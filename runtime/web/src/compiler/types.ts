/** Texts or bytes, by paths such as `Shaders/Toon.shader`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export type Target = "spirv" | "glsl" | "essl" | "msl" | "hlsl" | "wgsl";

/** The command line's options by their long names, or by their letters where they have none, as in a config file. */
export interface Options {
  /** What to compile, among the files, or `builtin:NAME`. By default every shader there. */
  paths?: readonly string[];
  target?: Target | readonly Target[];
  variants?: "first" | "used" | "all";
  with?: readonly ("fog" | "instancing" | "lightmaps" | "skinning")[];
  keyword?: readonly string[];
  /** Gives one `.slpk` file for each shader, in place of a folder. */
  pack?: boolean;
  [option: string]: string | number | boolean | readonly string[] | undefined;
}

export interface Note {
  message: string;
  file: string;
  /** These count from 1, and are 0 where there is no place. */
  line: number;
  column: number;
  range: { startLine: number; startColumn: number; endLine: number; endColumn: number };
}

export interface Diagnostic extends Note {
  severity: "error" | "warning";
  code: string;
  notes: Note[];
}

export interface Report {
  /** False where any diagnostic is an error. */
  succeeded: boolean;
  diagnostics: Diagnostic[];
}

export interface Build extends Report {
  /** What the command would write under `-o`, by path. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
}

/** Mistakes in the files are diagnostics. A wrong option rejects the promise. */
export interface Compiler {
  build(files: Files, options?: Options): Promise<Build>;
  check(files: Files, options?: Options): Promise<Report>;
}
