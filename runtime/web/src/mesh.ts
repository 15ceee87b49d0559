import type { Arguments } from "./module.js";
import { Resource } from "./resource.js";

/** What a blend shape adds to each vertex at a weight of 1, with three numbers a vertex. */
export interface MorphTarget {
  positions?: ArrayLike<number>;
  normals?: ArrayLike<number>;
  tangents?: ArrayLike<number>;
}

/** Triangles. Missing normals and tangents are computed. */
export interface MeshData {
  /** Three numbers a vertex, as for `normals`. */
  positions: ArrayLike<number>;
  normals?: ArrayLike<number>;
  /** Four numbers a vertex, as for `colors`, `bones` and `boneWeights`. */
  tangents?: ArrayLike<number>;
  colors?: ArrayLike<number>;
  /** Up to four sets, with two numbers a vertex. */
  uvs?: readonly (ArrayLike<number> | undefined)[];
  indices: ArrayLike<number>;
  bones?: ArrayLike<number>;
  boneWeights?: ArrayLike<number>;
  morphTargets?: readonly MorphTarget[];
}

export class Mesh extends Resource {
  protected override release(id: number): void {
    this.module.callDevice("releaseMesh", (given) => given.word(id));
  }
}

export function writeMesh(given: Arguments, mesh: MeshData): void {
  given.numbers(mesh.positions).numbers(mesh.normals).numbers(mesh.tangents).numbers(mesh.colors);
  for (let set = 0; set < 4; ++set) given.numbers(mesh.uvs?.[set]);
  given
    .integers(mesh.indices)
    .integers(mesh.bones)
    .numbers(mesh.boneWeights)
    .word(mesh.morphTargets?.length ?? 0);
  for (const target of mesh.morphTargets ?? [])
    given.numbers(target.positions).numbers(target.normals).numbers(target.tangents);
}
