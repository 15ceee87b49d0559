// three.js's camera, lights and fog in the runtime's terms. Colours stay linear.
import * as THREE from "three";
import type { Ambient, Camera, Light, Pipeline, Scene } from "../index.js";

/** A light with no `distance` reaches as far as it is this bright. */
const faintest = 0.004;

const positionOf = ({ matrixWorld }: THREE.Object3D): THREE.Vector3 =>
  new THREE.Vector3().setFromMatrixPosition(matrixWorld);

export function cameraOf(camera: THREE.Camera): Camera {
  const world = camera.matrixWorld.elements;
  const projection = camera.projectionMatrix.elements;
  const { near, far, isOrthographicCamera } = camera as THREE.OrthographicCamera;
  return {
    position: world.slice(12, 15),
    forward: world.slice(8, 11).map((number) => -number),
    up: world.slice(4, 7),
    fieldOfView: 2 * THREE.MathUtils.radToDeg(Math.atan(1 / projection[5])),
    orthographicSize: isOrthographicCamera ? 1 / projection[5] : 0,
    nearClip: near,
    farClip: far,
    projection,
  };
}

/** Nothing for a light that has no place or direction. Its `userData.unity` overrides any member. */
export function lightOf(light: THREE.Light, pipeline: Pipeline, hasShadows: boolean): Light | undefined {
  const type =
    "isDirectionalLight" in light
      ? "directional"
      : "isSpotLight" in light
        ? "spot"
        : "isPointLight" in light
          ? "point"
          : undefined;
  if (type === undefined) return undefined;
  const { target, distance, angle = 0, shadow } = light as THREE.SpotLight;
  const position = positionOf(light);
  // Unity's diffuse term lacks the division by pi.
  const strength = light.intensity / Math.PI;
  const range = distance || Math.sqrt(strength / faintest) || 1;
  return {
    type,
    position: position.toArray(),
    direction: target && positionOf(target).sub(position).normalize().toArray(),
    color: light.color.toArray(),
    // URP's lights fall off as three.js's do. The built-in pipeline's go as 1 / (1 + 25 (d / range)^2).
    intensity: type === "directional" || pipeline === "universal" ? strength : (strength * 25) / range ** 2,
    range,
    spotAngle: Math.min(2 * THREE.MathUtils.radToDeg(angle), 179),
    shadow: hasShadows && light.castShadow ? { strength: shadow.intensity } : undefined,
    ...light.userData.unity,
  };
}

/** Adds the ambient and hemisphere lights to the environment's light. */
export function ambientOf(lights: readonly THREE.Light[], environment?: Ambient): Ambient {
  const [sky, equator, ground] = [environment?.sky, environment?.equator, environment?.ground].map((color) =>
    new THREE.Vector3().fromArray(color ?? [0, 0, 0]),
  );
  for (const light of lights) {
    if (!("isAmbientLight" in light || "isHemisphereLight" in light)) continue;
    const { color, groundColor = color, intensity } = light as THREE.HemisphereLight;
    const [above, below] = [color, groundColor].map((side) =>
      new THREE.Vector3(...side).multiplyScalar(intensity / Math.PI),
    );
    // Those two are what surfaces receive, which is 2/3 as far from the mean as the light itself.
    const mean = above.clone().lerp(below, 0.5);
    sky.add(mean.clone().lerp(above, 1.5));
    equator.add(mean);
    ground.add(mean.clone().lerp(below, 1.5));
  }
  return { sky: sky.toArray(), equator: equator.toArray(), ground: ground.toArray() };
}

export function fogOf({ fog }: THREE.Scene): Scene["fog"] {
  if (!fog) return undefined;
  const color = fog.color.toArray();
  return "density" in fog
    ? { mode: "exp2", color, density: fog.density }
    : { mode: "linear", color, start: fog.near, end: fog.far };
}
