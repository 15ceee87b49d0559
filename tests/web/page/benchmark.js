// The page's processor time for a frame of many moving objects, with Unity's Standard and with three.js's own.
import { openStage } from "./stage.js";

/** The medians in milliseconds, of frames that take turns. Each waits for the device outside the time. */
export async function measure({ objects, materials, shadows }) {
  const { THREE, three, unity, scene, camera, load } = await openStage({ antialias: false });
  const sun = Object.assign(new THREE.DirectionalLight("white", 3), { castShadow: shadows });
  sun.shadow.mapSize.set(64, 64);
  scene.add(sun, new THREE.AmbientLight());
  const standard = await load("Standard");
  const colors = Array.from({ length: materials }, (_, i) => new THREE.Color().setHSL(i / materials, 1, 0.5));
  const kinds = [
    { materials: colors.map((color) => new THREE.MeshStandardMaterial({ color })), renderer: three, times: [] },
    { materials: colors.map((color) => standard.clone().set("_Color", color)), renderer: unity, times: [] },
  ];
  const geometry = new THREE.BoxGeometry(0.05, 0.05, 0.05);
  const meshes = Array.from({ length: objects }, (_, i) => {
    const mesh = Object.assign(new THREE.Mesh(geometry), { castShadow: shadows, receiveShadow: shadows });
    mesh.position.set(1.5 * Math.sin(i), 1.5 * Math.sin(i * 1.7), Math.sin(i * 2.3));
    return mesh;
  });
  meshes.forEach((mesh) => scene.add(mesh));

  const gl = three.getContext();
  for (let frame = 0; frame < 200; ++frame) {
    const kind = kinds[Math.floor(frame / 10) % 2];
    meshes.forEach((mesh, i) => (Object.assign(mesh, { material: kind.materials[i % materials] }).rotation.y = frame));
    const start = performance.now();
    kind.renderer.render(scene, camera);
    if (frame >= 80) kind.times.push(performance.now() - start);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  unity.dispose();
  return kinds.map(({ times }) => times.sort((a, b) => a - b)[times.length >> 1]);
}
