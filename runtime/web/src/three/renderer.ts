import * as THREE from "three";
import {
  type Light,
  type Model,
  Renderer,
  type Scene,
  type Shader,
  type ShaderOptions,
  type Values,
} from "../index.js";
import type { Context } from "./context.js";
import { Environment } from "./environment.js";
import { Geometries } from "./geometries.js";
import { Interleaver } from "./interleave.js";
import { ambientOf, cameraOf, fogOf, lightOf } from "./lighting.js";
import { UnityMaterial } from "./material.js";
import { modelOf } from "./models.js";
import { StandIns } from "./stand_ins.js";
import { importBoundTarget, Picture } from "./targets.js";

/** What a camera sees of a scene. */
interface Contents {
  models: Model[];
  materials: Set<UnityMaterial>;
  /** The parts that three.js's own materials draw. */
  others: [THREE.Mesh, THREE.Material, THREE.GeometryGroup | undefined][];
  lights: THREE.Light[];
}

/** three.js trusts WebGL's state to be as it left it. */
function restoringState<Result>(three: THREE.WebGLRenderer, work: () => Result): Result {
  const [target, face, level] = [three.getRenderTarget(), three.getActiveCubeFace(), three.getActiveMipmapLevel()];
  try {
    return work();
  } finally {
    three.resetState();
    three.setRenderTarget(target, face, level);
  }
}

/** Draws three.js scenes in which some meshes have Unity's materials. */
export class UnityRenderer {
  /** Uniforms, textures and keywords for all Unity materials. */
  readonly globals: Values;
  /** Members of the runtime's scene that three.js has no word for, such as `shadows` or `pixelLightCount`. */
  settings: Partial<Scene> = {};

  readonly #geometries: Geometries;
  readonly #environment: Environment;
  readonly #interleaver: Interleaver;
  readonly #picture: Picture;
  readonly #start = performance.now();
  #frame = 0;
  #time = 0;

  private constructor(
    private readonly context: Context,
    private readonly standIns: StandIns,
  ) {
    this.globals = context.unity.createValues();
    this.#geometries = new Geometries(context);
    this.#environment = new Environment(context);
    this.#interleaver = new Interleaver(context);
    this.#picture = new Picture(context.three);
  }

  static async create(three: THREE.WebGLRenderer): Promise<UnityRenderer> {
    if (!("resetState" in three)) throw new TypeError("give `UnityRenderer.create` a `WebGLRenderer`");
    if (three.capabilities.logarithmicDepthBuffer || three.capabilities.reversedDepthBuffer)
      throw new Error(
        "Unity's materials need a `WebGLRenderer` without `logarithmicDepthBuffer` or `reversedDepthBuffer`",
      );
    const gl = three.getContext() as WebGL2RenderingContext;
    const context = {
      three,
      unity: await Renderer.create(gl, { rightHanded: true, guard: (work) => restoringState(three, work) }),
    };
    return new UnityRenderer(context, await new StandIns(context).load());
  }

  /** Loads a `.material.json` file, with its shader and textures. */
  async loadMaterial(url: string | URL, options?: ShaderOptions): Promise<UnityMaterial> {
    return new UnityMaterial(this.context, await this.context.unity.loadMaterial(url, options));
  }

  /** Loads a package's folder or `.slpk` file, or its bytes, and gives a material with its properties' defaults. */
  async loadShader(from: string | URL | Uint8Array, options?: ShaderOptions): Promise<UnityMaterial> {
    const shader = await this.context.unity.loadShader(from, options);
    const material = new UnityMaterial(this.context, this.context.unity.createMaterial(shader));
    shader.dispose();
    return material;
  }

  /** For a mesh's `userData.unityValues`, which come before its material's. */
  createValues(): Values {
    return this.context.unity.createValues();
  }

  /** In place of `WebGLRenderer.render`: it draws into the current render target, or else the canvas. `time` is in seconds. */
  render(scene: THREE.Scene, camera: THREE.Camera, time = (performance.now() - this.#start) / 1000): void {
    const { three } = this.context;
    const updatesMatrices = scene.matrixWorldAutoUpdate;
    if (updatesMatrices) scene.updateMatrixWorld();
    if (camera.parent === null) camera.updateMatrixWorld();
    ++this.#frame;
    const contents: Contents = { models: [], materials: new Set(), others: [], lights: [] };
    this.#gather(scene, camera, contents);
    const like = contents.models[0]?.material.shader;
    if (like === undefined) return three.render(scene, camera);

    const count = contents.models.length;
    const described = this.#describe(scene, camera, contents, like, time);
    const isForCanvas = three.getRenderTarget() === null;
    if (isForCanvas) three.setRenderTarget(this.#picture.targetFor(like.colorSpace));
    const output = importBoundTarget(this.context);
    scene.matrixWorldAutoUpdate = false;
    for (const material of contents.materials) material.visible = false;
    try {
      const hasReceivers = contents.others.some(([object]) => object.receiveShadow);
      this.#interleaver.render(scene, camera, this.context.unity.begin(described, output), hasReceivers ? count : 0);
    } finally {
      for (const material of contents.materials) material.visible = true;
      scene.matrixWorldAutoUpdate = updatesMatrices;
      output.color.dispose();
      if (isForCanvas) three.setRenderTarget(null);
    }
    if (isForCanvas) this.#picture.present();
  }

  #gather(object: THREE.Object3D, camera: THREE.Camera, contents: Contents): void {
    if (!object.visible) return;
    if (object.layers.test(camera.layers)) {
      const mesh = object as THREE.Mesh;
      const { isLOD, autoUpdate } = object as THREE.LOD;
      if (isLOD && autoUpdate) (object as THREE.LOD).update(camera);
      if ((object as THREE.Light).isLight) contents.lights.push(object as THREE.Light);
      if (mesh.isMesh && !(mesh as THREE.BatchedMesh).isBatchedMesh && mesh.geometry.attributes.position) {
        if (!Array.isArray(mesh.material)) this.#add(mesh, mesh.material, undefined, contents);
        else
          for (const group of mesh.geometry.groups)
            this.#add(mesh, mesh.material[group.materialIndex ?? 0], group, contents);
      }
    }
    for (const child of object.children) this.#gather(child, camera, contents);
  }

  #add(
    mesh: THREE.Mesh,
    material: THREE.Material | undefined,
    group: THREE.GeometryGroup | undefined,
    contents: Contents,
  ): void {
    if (!material?.visible) return;
    if (!(material instanceof UnityMaterial)) return void contents.others.push([mesh, material, group]);
    contents.materials.add(material);
    contents.models.push(modelOf(this.#geometries, this.#frame, mesh, material.unity, group));
  }

  #describe(scene: THREE.Scene, camera: THREE.Camera, contents: Contents, like: Shader, time: number): Scene {
    const { models, materials } = contents;
    const hasShadows = this.context.three.shadowMap.enabled && models.some((model) => model.receivesShadows);
    const lights = contents.lights.flatMap((light): Light | [] => lightOf(light, like.pipeline, hasShadows) ?? []);
    const needsCasters = lights.some((light) => light.shadow);
    const needsDepth = [...materials].some((material) => material.unity.shader.readsDepth);
    for (const [mesh, material, group] of contents.others) {
      if ((needsCasters && mesh.castShadow) || (needsDepth && material.depthWrite && !material.transparent))
        models.push(modelOf(this.#geometries, this.#frame, mesh, this.standIns.materialFor(material, like), group));
    }
    for (const material of materials) material.updateTextures();
    this.#environment.update(scene);

    const deltaTime = time - this.#time || undefined;
    this.#time = time;
    const shadow = (contents.lights.find((light) => light.castShadow) as THREE.SpotLight | undefined)?.shadow;
    return {
      camera: cameraOf(camera),
      models,
      lights,
      hasLinearColors: true,
      ambient: ambientOf(contents.lights, this.#environment.ambient),
      reflection: this.#environment.reflection,
      fog: fogOf(scene),
      time,
      deltaTime,
      globals: this.globals,
      ...this.settings,
      shadows: { mapSize: shadow?.mapSize.x, ...this.settings.shadows },
    };
  }

  /** Frees all that it has made, the materials too. */
  dispose(): void {
    for (const part of [this.#geometries, this.standIns, this.#environment, this.#picture, this.context.unity])
      part.dispose();
  }
}
