// three.js's own materials, as Unity's shadow maps and depth textures see them.
import * as THREE from "three";
import type { ColorSpace, Material, Pipeline, Shader } from "../index.js";
import { colorSpaces, pipelines } from "../shader.js";
import { Companions, type Context } from "./context.js";
import { UnityMaterial } from "./material.js";

interface StandIn {
  material: UnityMaterial;
  settings: unknown[];
  dispose(): void;
}

export class StandIns extends Companions<THREE.Material, StandIn> {
  readonly #shaders = new Map<`${Pipeline} ${ColorSpace}`, Shader>();

  constructor(private readonly context: Context) {
    super();
  }

  async load(): Promise<this> {
    const load = async (pipeline: Pipeline, colorSpace: ColorSpace): Promise<unknown> =>
      this.#shaders.set(
        `${pipeline} ${colorSpace}`,
        await this.context.unity.loadShader(new URL("../stand_in.slpk", import.meta.url), { pipeline, colorSpace }),
      );
    await Promise.all(pipelines.flatMap((pipeline) => colorSpaces.map((colorSpace) => load(pipeline, colorSpace))));
    return this;
  }

  /** `like` is one of the scene's shaders. */
  materialFor(own: THREE.Material, like: Shader): Material {
    const shader = this.#shaders.get(`${like.pipeline} ${like.colorSpace}`)!;
    const map = (own.alphaTest > 0 && (own as THREE.MeshBasicMaterial).map) || null;
    const settings = [shader, map, own.alphaTest, own.side, own.transparent];
    let standIn = this.get(own);
    if (!standIn?.settings.every((setting, i) => setting === settings[i])) {
      const material = new UnityMaterial(
        this.context,
        this.context.unity.createMaterial(shader).setQueue(own.transparent ? 3000 : null),
      );
      material.set("_Cull", own.side === THREE.DoubleSide ? 0 : own.side === THREE.BackSide ? 1 : 2);
      material.set("_Cutoff", own.alphaTest).setTexture("_MainTex", map);
      standIn = this.set(own, { material, settings, dispose: () => material.dispose() });
    }
    standIn.material.updateTextures();
    return standIn.material.unity;
  }
}
