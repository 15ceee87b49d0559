export { markAsGltf } from "./geometries.js";
export { UnityMaterial } from "./material.js";
export { UnityRenderer } from "./renderer.js";
