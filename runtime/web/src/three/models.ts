// three.js's meshes as the runtime's models.
import * as THREE from "three";
import type { Instance, Material, Model, Pose } from "../index.js";
import type { Geometries } from "./geometries.js";

const bone = new THREE.Matrix4();

function poseOf(object: THREE.Mesh): Pose | undefined {
  const morphWeights = object.morphTargetInfluences?.some((weight) => weight !== 0)
    ? object.morphTargetInfluences
    : undefined;
  const { isSkinnedMesh, skeleton, bindMatrix, bindMatrixInverse } = object as THREE.SkinnedMesh;
  if (!isSkinnedMesh) return morphWeights && { morphWeights };
  const bones = new Float32Array(16 * skeleton.bones.length);
  skeleton.bones.forEach(({ matrixWorld }, i) => {
    bone
      .multiplyMatrices(bindMatrixInverse, matrixWorld)
      .multiply(skeleton.boneInverses[i])
      .multiply(bindMatrix)
      .toArray(bones, 16 * i);
  });
  return { bones, morphWeights };
}

/** The box round the sphere that three.js culls a skinned mesh by. */
function skinnedBoundsOf(object: THREE.SkinnedMesh): number[] {
  if (object.boundingSphere === null) object.computeBoundingSphere();
  const { min, max } = object.boundingSphere!.getBoundingBox(new THREE.Box3());
  return [...min, ...max];
}

function instancesOf({ count, instanceMatrix, instanceColor }: THREE.InstancedMesh): Instance[] {
  return Array.from({ length: count }, (_, i) => ({
    transform: instanceMatrix.array.subarray(16 * i, 16 * i + 16),
    color: instanceColor ? [instanceColor.getX(i), instanceColor.getY(i), instanceColor.getZ(i), 1] : undefined,
  }));
}

/** `group` is the part of the geometry that the material draws. */
export function modelOf(
  geometries: Geometries,
  frame: number,
  object: THREE.Mesh,
  material: Material,
  group?: THREE.GeometryGroup,
): Model {
  const { start, count } = object.geometry.drawRange;
  const firstIndex = Math.max(start, group?.start ?? 0);
  const end = Math.min(start + count, group ? group.start + group.count : Infinity);
  const { isInstancedMesh, isSkinnedMesh } = object as { isInstancedMesh?: boolean; isSkinnedMesh?: boolean };
  return {
    mesh: geometries.meshOf(object.geometry, frame),
    material,
    firstIndex,
    indexCount: Math.max(end - firstIndex, 0),
    transform: object.matrixWorld.elements,
    instances: isInstancedMesh ? instancesOf(object as THREE.InstancedMesh) : undefined,
    instancing: isInstancedMesh && material.shader.canInstance,
    pose: poseOf(object),
    bounds: isSkinnedMesh ? skinnedBoundsOf(object as THREE.SkinnedMesh) : undefined,
    values: object.userData.unityValues,
    castsShadows: object.castShadow,
    receivesShadows: object.receiveShadow,
    isCulled: object.frustumCulled,
  };
}
