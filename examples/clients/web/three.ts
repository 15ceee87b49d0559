// Unity's materials among three.js's own. The ground and the box are three.js's; each kind shadows the other.
import { UnityRenderer } from "shaderlabc/three";
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector("canvas")!, antialias: true });
renderer.shadowMap.enabled = true;
const unity = await UnityRenderer.create(renderer);

const scene = new THREE.Scene();
scene.background = new THREE.Color("#9db4cc");
scene.fog = new THREE.Fog(scene.background, 6, 16);
const sun = new THREE.DirectionalLight("#fff4e0", Math.PI);
const lamp = new THREE.PointLight("#ff6030", 6, 5);
sun.position.set(-3, 5, 2);
sun.castShadow = true;
scene.add(sun, lamp, new THREE.AmbientLight("#8090a8", Math.PI));

function add(geometry: THREE.BufferGeometry, material: THREE.Material, x: number, y: number, z: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  scene.add(mesh);
  return mesh;
}

const gold = (await unity.loadShader("out/Standard.slpk")).set("_Color", [1, 0.75, 0.3]).set("_Glossiness", 0.75);
const knot = add(new THREE.TorusKnotGeometry(0.5, 0.17, 128, 16), gold, 1.2, 0.9, 0);
add(new THREE.SphereGeometry(0.7, 64, 48), await unity.loadShader("out/ripple.slpk"), -1.1, 1, 0);
add(new THREE.SphereGeometry(0.4, 48, 32), await unity.loadShader("out/lens.slpk"), 0.2, 0.7, 1.8);
add(new THREE.BoxGeometry(0.5, 0.5, 0.5), new THREE.MeshStandardMaterial({ color: "#c04050" }), 0.3, 1.9, 0.5);
add(new THREE.BoxGeometry(40, 0.1, 40), new THREE.MeshStandardMaterial({ color: "#a0a090" }), 0, -0.05, 0).castShadow =
  false;

const camera = new THREE.PerspectiveCamera(40, 1, 0.3, 30);
camera.position.set(0, 2, 5);
camera.lookAt(0, 0.9, 0);

renderer.setAnimationLoop((milliseconds) => {
  const time = milliseconds / 1000;
  if (renderer.domElement.width !== innerWidth || renderer.domElement.height !== innerHeight) {
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  knot.rotation.y = time / 2;
  lamp.position.set(2 * Math.cos(time), 0.6, 2 * Math.sin(time));
  unity.render(scene, camera, time);
  document.body.dataset.drawn = "true";
});
