// The same scene on the page's own GPUDevice. three.js only lends its shapes and matrices.
import { type Material, type Model, Renderer } from "shaderlabc";
import { BoxGeometry, type BufferGeometry, Matrix4, SphereGeometry, TorusKnotGeometry } from "three";

const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) throw new Error((document.body.textContent = "This browser has no WebGPU."));
const device = await adapter.requestDevice();
const canvas = document.querySelector("canvas")!;
const context = canvas.getContext("webgpu")!;
context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
const renderer = await Renderer.create(device, { rightHanded: true });

const load = async (name: string): Promise<Material> =>
  renderer.createMaterial(await renderer.loadShader(`out/${name}.slpk`));

function model({ attributes, index }: BufferGeometry, material: Material, x: number, y: number, z: number): Model {
  const { position, normal, uv } = attributes;
  const mesh = renderer.createMesh({
    positions: position.array,
    normals: normal.array,
    uvs: [uv.array],
    indices: index!.array,
  });
  return { mesh, material, transform: new Matrix4().makeTranslation(x, y, z).elements };
}

const matte = (await load("Standard")).set("_Glossiness", 0);
const gold = matte.clone().set("_Color", [1, 0.75, 0.3]).set("_Glossiness", 0.75);
const knot = model(new TorusKnotGeometry(0.5, 0.17, 128, 16), gold, 1.2, 0.9, 0);
const models = [
  knot,
  model(new SphereGeometry(0.7, 64, 48), await load("ripple"), -1.1, 1, 0),
  model(new SphereGeometry(0.4, 48, 32), await load("lens"), 0.2, 0.7, 1.8),
  model(new BoxGeometry(0.5, 0.5, 0.5), matte.clone().set("_Color", [0.75, 0.25, 0.31]), 0.3, 1.9, 0.5),
  { ...model(new BoxGeometry(40, 0.1, 40), matte.set("_Color", [0.63, 0.63, 0.56]), 0, -0.05, 0), castsShadows: false },
];

const sky = [0.62, 0.71, 0.8];
const ambient = [0.5, 0.56, 0.66];

function draw(milliseconds: number): void {
  const time = milliseconds / 1000;
  if (canvas.width !== innerWidth || canvas.height !== innerHeight)
    Object.assign(canvas, { width: innerWidth, height: innerHeight });
  knot.transform = new Matrix4().makeRotationY(time / 2).setPosition(1.2, 0.9, 0).elements;
  renderer.render(
    {
      camera: { position: [0, 2, 5], forward: [0, -1.1, -5], fieldOfView: 40, farClip: 30 },
      lights: [
        { type: "directional", direction: [3, -5, -2], color: [1, 0.96, 0.88], shadow: {} },
        {
          type: "point",
          position: [2 * Math.cos(time), 0.6, 2 * Math.sin(time)],
          color: [1, 0.38, 0.19],
          intensity: 1.9,
          range: 5,
        },
      ],
      ambient: { sky: ambient, equator: ambient, ground: ambient },
      fog: { mode: "linear", color: sky, start: 6, end: 16 },
      background: sky,
      samples: 4,
      models,
      time,
    },
    context.getCurrentTexture(),
  );
  document.body.dataset.drawn = "true";
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);
