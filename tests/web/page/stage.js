// A three.js scene for tests: the camera looks down -z at the origin from 5 away, and sees from -2 to 2 there.
import { UnityRenderer } from "shaderlabc/three";
import * as THREE from "three";

export * from "shaderlabc/three";
export { THREE };

const size = 128;

export async function openStage(options = {}) {
  const three = new THREE.WebGLRenderer({ antialias: true, ...options });
  three.setSize(size, size);
  three.shadowMap.enabled = true;
  const unity = await UnityRenderer.create(three);
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(2 * THREE.MathUtils.radToDeg(Math.atan(0.4)), 1, 0.5, 20);
  camera.position.z = 5;
  return {
    THREE,
    three,
    unity,
    scene,
    camera,
    load: (name) => unity.loadShader(`/page/out/${name}.slpk`),
    quad(material, [x, y, z], width = 1) {
      const mesh = new THREE.Mesh(new THREE.PlaneGeometry(width, width), material);
      mesh.position.set(x, y, z);
      scene.add(mesh);
      return mesh;
    },
    /** Draws, and gives the linear colour that the canvas shows at each point of the plane z = 0. */
    probe(...points) {
      unity.render(scene, camera);
      const gl = three.getContext();
      return points.map(([x, y]) => {
        const pixel = new Uint8Array(4);
        gl.readPixels(((x + 2) / 4) * size, ((y + 2) / 4) * size, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        return new THREE.Color().setRGB(pixel[0] / 255, pixel[1] / 255, pixel[2] / 255, THREE.SRGBColorSpace).toArray();
      });
    },
  };
}
