import type { Module, Write } from "./module.js";
import { Resource } from "./resource.js";

export const colorSpaces = ["linear", "gamma"] as const;
export const pipelines = ["builtIn", "universal"] as const;
export type ColorSpace = (typeof colorSpaces)[number];
export type Pipeline = (typeof pipelines)[number];

export interface ShaderOptions {
  /** Whose SubShaders to take, in place of the package's own pipeline's. */
  pipeline?: Pipeline;
  /** @internal For the package's own shaders, which hold in either. */
  colorSpace?: ColorSpace;
}

/** The bits of `traitsOf` in ../module/materials.cpp. */
const enum Traits {
  Gamma = 1,
  Universal = 2,
  GammaLightIntensity = 4,
  Instances = 8,
  ReadsDepth = 16,
}

/** A package that `shaderlabc build` wrote. Its materials keep it after `dispose`. */
export class Shader extends Resource {
  readonly name: string;
  readonly colorSpace: ColorSpace;
  readonly pipeline: Pipeline;
  readonly gammaLightIntensity: boolean;
  /** Whether it has variants that draw many instances at once. */
  readonly canInstance: boolean;
  /** Whether it reads the camera's depth or normals. */
  readonly readsDepth: boolean;

  /** @internal */
  constructor(module: Module, writePackage: Write, { pipeline, colorSpace }: ShaderOptions) {
    const id = module.call("loadShader", (given) => {
      writePackage(given);
      given.word(colorSpace !== undefined);
      if (colorSpace !== undefined) given.choice(colorSpaces, colorSpace);
      given.word(pipeline !== undefined).bytes(pipeline === "universal" ? "UniversalPipeline" : "");
    });
    super(module, id);
    const reply = module.reply();
    const has = (trait: Traits): boolean => (reply[0] & trait) !== 0;
    this.name = new TextDecoder().decode(reply.subarray(1));
    this.colorSpace = has(Traits.Gamma) ? "gamma" : "linear";
    this.pipeline = has(Traits.Universal) ? "universal" : "builtIn";
    this.gammaLightIntensity = has(Traits.GammaLightIntensity);
    this.canInstance = has(Traits.Instances);
    this.readsDepth = has(Traits.ReadsDepth);
  }
}
