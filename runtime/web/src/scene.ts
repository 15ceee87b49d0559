// What to draw, as plain data. It mirrors the C++ `Scene`, and ../module/scene.cpp reads what is written here.
import type { Material, Values } from "./material.js";
import type { Mesh } from "./mesh.js";
import type { Arguments } from "./module.js";
import { colorSpaces, type Pipeline, pipelines } from "./shader.js";
import { type Texture, writeTexture } from "./texture.js";

/** Three or four numbers. */
export type Vector = ArrayLike<number>;
/** Sixteen numbers, column by column. */
export type Matrix = ArrayLike<number>;

const lightTypes = ["directional", "point", "spot"] as const;
const fogModes = ["off", "linear", "exp", "exp2"] as const;
const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const origin = [0, 0, 0];
const all = 0xffffffff;

export interface Camera {
  position: Vector;
  forward: Vector;
  up?: Vector;
  /** Vertical, in degrees. */
  fieldOfView?: number;
  /** Half the height; 0 for perspective. */
  orthographicSize?: number;
  nearClip?: number;
  farClip?: number;
  /** In place of the one that the above give. It is in OpenGL's convention. */
  projection?: Matrix;
}

export interface Light {
  type: (typeof lightTypes)[number];
  position?: Vector;
  /** The way that the light travels. */
  direction?: Vector;
  color?: Vector;
  intensity?: number;
  range?: number;
  /** The whole cone, in degrees. */
  spotAngle?: number;
  cookie?: Texture;
  cookieSize?: number;
  /** The biases are in texels of the map. */
  shadow?: { strength?: number; bias?: number; normalBias?: number; soft?: boolean };
}

export interface Ambient {
  sky: Vector;
  equator: Vector;
  ground: Vector;
}

/** For a shader that was built `--with skinning`. */
export interface Pose {
  /** A matrix for each bone, which moves a vertex within the object's space. */
  bones?: ArrayLike<number>;
  morphWeights?: ArrayLike<number>;
}

export interface Instance {
  transform?: Matrix;
  /** They come before the material's. */
  values?: Values;
  /** Its `_Color` and `_BaseColor`, as four linear numbers. */
  color?: Vector;
  pose?: Pose;
}

export interface Model extends Instance {
  mesh: Mesh;
  material: Material;
  firstIndex?: number;
  indexCount?: number;
  /** These are drawn in its place, within its `transform`. */
  instances?: readonly Instance[];
  /** Draws them together where a pass can. The shader must have been built `--with instancing`. */
  instancing?: boolean;
  castsShadows?: boolean;
  receivesShadows?: boolean;
  isCulled?: boolean;
  /** The low corner and then the high one, in place of the mesh's. */
  bounds?: ArrayLike<number>;
  lightmap?: { texture: Texture; tiling?: Vector };
}

export interface Scene {
  camera: Camera;
  models: readonly Model[];
  /** The first directional one is the main light. */
  lights?: readonly Light[];
  vertexLights?: readonly Light[];
  pixelLightCount?: number;
  /** Whether the colours of the lights, fog and background are linear, and not as Unity's inspector shows them. */
  hasLinearColors?: boolean;
  background?: Vector;
  ambient?: Ambient;
  /** From `Renderer.createReflection`. */
  reflection?: Texture;
  fog?: { mode: (typeof fogModes)[number]; color: Vector; density?: number; start?: number; end?: number };
  shadows?: { mapSize?: number; cascades?: 1 | 2 | 4; distance?: number };
  time?: number;
  deltaTime?: number;
  previousCamera?: Camera;
  samples?: 1 | 4;
  globals?: Values;
  /** Whose colour space and light intensities hold. By default that is the first model's, or the sky's. */
  like?: Material;
  /** By default that material's. */
  pipeline?: Pipeline;
  opaqueTexture?: boolean;
  skybox?: Material;
  deferredLighting?: Material;
  screenShadows?: Material;
  depthNormals?: Material;
  replacement?: Material;
  replacementTag?: string;
}

export const likeOf = (scene: Scene): Material | undefined => scene.like ?? scene.models[0]?.material ?? scene.skybox;

export function writeCamera(given: Arguments, camera: Camera): Arguments {
  given
    .vector(camera.position, 3)
    .vector(camera.forward, 3)
    .vector(camera.up ?? [0, 1, 0], 3);
  given.number(camera.fieldOfView ?? 60).number(camera.orthographicSize ?? 0);
  return given
    .number(camera.nearClip ?? 0.3)
    .number(camera.farClip ?? 1000)
    .optionalVector(camera.projection, 16);
}

function writeLights(given: Arguments, lights: readonly Light[] = []): void {
  given.word(lights.length);
  for (const { shadow, ...light } of lights) {
    given
      .choice(lightTypes, light.type)
      .vector(light.position ?? origin, 3)
      .vector(light.direction ?? [0, -1, 0], 3);
    given
      .vector(light.color ?? [1, 1, 1], 3)
      .number(light.intensity ?? 1)
      .number(light.range ?? 10)
      .number(light.spotAngle ?? 30);
    writeTexture(given, light.cookie)
      .number(light.cookieSize ?? 10)
      .word(shadow !== undefined);
    if (shadow)
      given
        .number(shadow.strength ?? 1)
        .number(shadow.bias ?? 1)
        .number(shadow.normalBias ?? 1)
        .word(shadow.soft ?? true);
  }
}

function writeInstance(given: Arguments, { transform = identity, values, color, pose }: Instance): void {
  given
    .vector(transform, 16)
    .word(values?.id ?? 0)
    .optionalVector(color, 4)
    .word(pose !== undefined);
  if (pose) given.numbers(pose.bones).numbers(pose.morphWeights);
}

function writeModel(given: Arguments, model: Model): void {
  const {
    instances,
    lightmap,
    instancing = false,
    castsShadows = true,
    receivesShadows = true,
    isCulled = true,
  } = model;
  given
    .word(model.mesh.id)
    .word(model.material.id)
    .word(model.firstIndex ?? 0)
    .word(Math.min(model.indexCount ?? all, all));
  given.word(+instancing | (+castsShadows << 1) | (+receivesShadows << 2) | (+isCulled << 3));
  given.optionalVector(model.bounds, 6).word(lightmap !== undefined);
  if (lightmap) writeTexture(given, lightmap.texture).vector(lightmap.tiling ?? [1, 1, 0, 0], 4);
  if (instances === undefined) return writeInstance(given.word(0).word(1), model);
  given.optionalVector(model.transform, 16).word(instances.length);
  for (const instance of instances) writeInstance(given, instance);
}

export function writeScene(given: Arguments, scene: Scene): void {
  const { fog, ambient, shadows, previousCamera } = scene;
  const shader = likeOf(scene)?.shader;
  given
    .choice(colorSpaces, shader?.colorSpace ?? "linear")
    .choice(pipelines, scene.pipeline ?? shader?.pipeline ?? "builtIn");
  given.word(shader?.gammaLightIntensity ?? false).word(scene.opaqueTexture ?? true);
  writeCamera(given, scene.camera).word(previousCamera !== undefined);
  if (previousCamera) writeCamera(given, previousCamera);
  given
    .number(scene.time ?? 0)
    .number(scene.deltaTime ?? 1 / 60)
    .word(scene.samples ?? 1);
  given.vector(scene.background ?? origin, 3).number(scene.background?.[3] ?? 1);
  given.choice(fogModes, fog?.mode ?? "off").vector(fog?.color ?? origin, 3);
  given
    .number(fog?.density ?? 0.01)
    .number(fog?.start ?? 0)
    .number(fog?.end ?? 300)
    .word(ambient !== undefined);
  if (ambient) given.vector(ambient.sky, 3).vector(ambient.equator, 3).vector(ambient.ground, 3);
  writeTexture(given, scene.reflection);
  writeLights(given, scene.lights);
  writeLights(given, scene.vertexLights);
  given.word(scene.hasLinearColors ?? false).word(scene.pixelLightCount ?? all);
  given
    .word(shadows?.mapSize ?? 1024)
    .word(shadows?.cascades ?? 1)
    .number(shadows?.distance ?? 0);
  for (const held of [
    scene.globals,
    scene.skybox,
    scene.deferredLighting,
    scene.screenShadows,
    scene.replacement,
    scene.depthNormals,
  ])
    given.word(held?.id ?? 0);
  given.bytes(scene.replacementTag ?? "").word(scene.models.length);
  for (const model of scene.models) writeModel(given, model);
}
