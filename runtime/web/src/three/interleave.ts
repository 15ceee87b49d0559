// Has three.js draw a scene, and stops it wherever Unity's materials have their turn.
import * as THREE from "three";
import type { Frame } from "../index.js";
import type { Context } from "./context.js";
import { cameraOf } from "./lighting.js";
import { importBoundTarget } from "./targets.js";

const opaqueQueue = 2500;
const transparentQueue = 3000;
const lastQueue = 0x7fffffff;

/** An object that draws nothing, and comes after all others of its kind. */
function marker(transparent: boolean): THREE.Mesh {
  const geometry = Object.assign(new THREE.BufferGeometry(), { boundingSphere: new THREE.Sphere() });
  const mesh = Object.assign(new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ transparent })), {
    frustumCulled: false,
  });
  mesh.layers.enableAll();
  return mesh;
}

export class Interleaver {
  readonly #afterOpaque = marker(false);
  readonly #afterAll = marker(true);
  readonly #markers = Object.assign(new THREE.Group(), { renderOrder: Infinity }).add(
    this.#afterOpaque,
    this.#afterAll,
  );

  constructor(private readonly context: Context) {
    this.#markers.layers.enableAll();
  }

  /** The frame's first `casterCount` models are drawn into three.js's shadow maps too. */
  render(scene: THREE.Scene, camera: THREE.Camera, frame: Frame, casterCount: number): void {
    const { three } = this.context;
    const target = three.getRenderTarget();
    const drawOwn = three.renderBufferDirect;
    let failure: { error: unknown } | undefined;
    let isPlanned = false;
    // three.js cannot go on after an exception from inside its frame, so one is kept until that has ended.
    const attempt = (work: () => void): void => {
      try {
        if (!failure) work();
      } catch (error) {
        failure = { error };
      }
    };
    const drawBefore = (queue: number, position?: number[]): void =>
      attempt(() => {
        if (!isPlanned) frame.planScene();
        isPlanned = true;
        frame.drawBefore(queue, position);
      });

    three.renderBufferDirect = (view, inScene, geometry, material, object, group) => {
      const isPicture = three.getRenderTarget() === target;
      if (object.parent !== this.#markers) {
        if (isPicture && material.transparent) drawBefore(transparentQueue, object.matrixWorld.elements.slice(12, 15));
        drawOwn.call(three, view, inScene, geometry, material, object, group);
      } else if (isPicture) {
        drawBefore(object === this.#afterOpaque ? opaqueQueue : lastQueue);
      } else if (inScene === null) {
        attempt(() => this.#drawCasters(frame, view, casterCount));
      }
    };
    this.#afterOpaque.castShadow = casterCount > 0;
    scene.children.push(this.#markers);
    try {
      three.render(scene, camera);
    } finally {
      scene.children.splice(scene.children.indexOf(this.#markers), 1);
      three.renderBufferDirect = drawOwn;
    }
    if (failure) throw failure.error;
  }

  #drawCasters(frame: Frame, light: THREE.Camera, count: number): void {
    const map = importBoundTarget(this.context);
    try {
      frame.drawCasters(cameraOf(light), map, count);
    } finally {
      map.color.dispose();
    }
  }
}
