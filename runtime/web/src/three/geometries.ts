// three.js's geometries as the runtime's meshes.
import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Object3D } from "three";
import type { Mesh, MeshData, MorphTarget } from "../index.js";
import { Companions, type Context } from "./context.js";

type Attribute = BufferAttribute | InterleavedBufferAttribute;

const streams = ["position", "normal", "tangent", "color", "uv", "uv1", "uv2", "uv3", "skinIndex", "skinWeight"];

/** glTF's v runs down, and Unity's up. This flips it for Unity's materials on each mesh below `root`, as Unity's importers do. */
export function markAsGltf(root: Object3D): void {
  root.traverse((object) => {
    if ("geometry" in object) (object.geometry as BufferGeometry).userData.isGltf = true;
  });
}

/** Components that the attribute lacks are 1. */
function numbersOf(attribute: Attribute | undefined, width: number): Float32Array | undefined {
  if (attribute === undefined) return undefined;
  const numbers = new Float32Array(attribute.count * width).fill(1);
  const known = Math.min(width, attribute.itemSize);
  for (let i = 0; i < attribute.count; ++i) {
    for (let k = 0; k < known; ++k) numbers[i * width + k] = attribute.getComponent(i, k);
  }
  return numbers;
}

function morphTargetsOf({ morphAttributes, morphTargetsRelative }: BufferGeometry, base: MeshData): MorphTarget[] {
  const changes = (target: Attribute | undefined, from?: ArrayLike<number>): Float32Array | undefined => {
    const numbers = numbersOf(target, 3);
    return morphTargetsRelative || !from ? numbers : numbers?.map((number, i) => number - from[i]);
  };
  return (morphAttributes.position ?? morphAttributes.normal ?? []).map((_, i) => ({
    positions: changes(morphAttributes.position?.[i], base.positions),
    normals: changes(morphAttributes.normal?.[i], base.normals),
  }));
}

function dataOf(geometry: BufferGeometry): MeshData {
  const { position, normal, tangent, color, uv, uv1, uv2, uv3, skinIndex, skinWeight } = geometry.attributes;
  const flipped = (numbers?: Float32Array): Float32Array | undefined =>
    geometry.userData.isGltf ? numbers?.map((number, i) => (i % 2 === 1 ? 1 - number : number)) : numbers;
  const count = geometry.index?.count ?? position.count;
  const data = {
    positions: numbersOf(position, 3)!,
    normals: numbersOf(normal, 3),
    tangents: numbersOf(tangent, 4),
    colors: numbersOf(color, 4),
    uvs: [uv, uv1, uv2, uv3].map((set) => flipped(numbersOf(set, 2))),
    indices:
      geometry.index?.array.subarray(0, count - (count % 3)) ??
      Uint32Array.from({ length: count - (count % 3) }, (_, i) => i),
    bones: numbersOf(skinIndex, 4),
    boneWeights: numbersOf(skinWeight, 4),
  };
  return { ...data, morphTargets: morphTargetsOf(geometry, data) };
}

/** It differs after any change that three.js would see. */
function versionOf(geometry: BufferGeometry): unknown[] {
  const attributes = [geometry.index, ...streams.map((name) => geometry.attributes[name])];
  const versions = attributes.map(
    (attribute) => attribute && ("data" in attribute ? attribute.data : attribute).version,
  );
  return [geometry.userData.isGltf, geometry.morphAttributes.position, ...attributes, ...versions];
}

interface Uploaded {
  mesh: Mesh;
  version: unknown[];
  frame: number;
  dispose(): void;
}

export class Geometries extends Companions<BufferGeometry, Uploaded> {
  constructor(private readonly context: Context) {
    super();
  }

  meshOf(geometry: BufferGeometry, frame: number): Mesh {
    const known = this.get(geometry);
    if (known?.frame === frame) return known.mesh;
    const version = versionOf(geometry);
    if (known?.version.every((part, i) => part === version[i])) return Object.assign(known, { frame }).mesh;
    const mesh = this.context.unity.createMesh(dataOf(geometry));
    return this.set(geometry, { mesh, version, frame, dispose: () => mesh.dispose() }).mesh;
  }
}
