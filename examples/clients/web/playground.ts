// Compiles what is typed, in the page, and draws it. An error leaves the last good picture.
import { type Build, build, check, type Diagnostic, type Target } from "shaderlabc/compiler";
import { type UnityMaterial, UnityRenderer } from "shaderlabc/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const source = document.querySelector("textarea")!;
const problems = document.querySelector("#problems")!;
const canvas = document.querySelector("canvas")!;
const target = document.querySelector("select")!;
const code = document.querySelector("pre")!;

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const unity = await UnityRenderer.create(renderer);
const camera = new THREE.PerspectiveCamera(35, 1, 0.3, 30);
camera.position.set(0, 1.2, 4.5);
new OrbitControls(camera, canvas).update();

const ball = new THREE.Mesh<THREE.BufferGeometry, THREE.Material>(new THREE.SphereGeometry(1, 96, 64));
const ground = new THREE.Mesh(new THREE.CircleGeometry(4, 64), new THREE.MeshStandardMaterial({ color: "#666a73" }));
const sun = new THREE.DirectionalLight("#fff4e0", Math.PI);
ground.rotateX(-Math.PI / 2).position.y = -1;
sun.position.set(-3, 5, 3);
ball.castShadow = ball.receiveShadow = ground.receiveShadow = sun.castShadow = true;
const scene = new THREE.Scene().add(ball, ground, sun, new THREE.HemisphereLight("#8090b0", "#403830", Math.PI));
scene.background = new THREE.Color("#2a2d35");

const name = "Playground.shader";
let material: UnityMaterial | undefined;

function goTo({ line, column }: Diagnostic): void {
  const lines = source.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  source.focus();
  source.setSelectionRange(before.length, before.length);
}

function row(className: string, textContent: string, onclick?: () => void): HTMLElement {
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement(onclick ? "button" : "span"), { className, textContent, onclick }));
  return item;
}

function showProblems(diagnostics: Diagnostic[]): void {
  const rows = new Map<string, HTMLElement>(); // Each run reports most of them again.
  for (const found of diagnostics) {
    const place = `${found.file === name ? "" : `${found.file}:`}${found.line}:${found.column}`;
    const text = `${place}: ${found.severity}: ${found.message}`;
    rows.set(text, row(found.severity, text, found.file === name ? () => goTo(found) : undefined));
  }
  problems.replaceChildren(...(rows.size > 0 ? rows.values() : [row("", "No problems.")]));
}

interface Manifest {
  subshaders: { passes: { tags?: Record<string, string>; variants?: { stages: Record<string, object> }[] }[] }[];
}

/** Each pass's stages, in order. SPIR-V shows as its words. */
function codeOf({ files }: Build): string {
  const textOf = (file: string): string => {
    const bytes = files[`Playground/${file}`];
    if (!file.endsWith(".spv")) return new TextDecoder().decode(bytes);
    return Array.from(new Uint32Array(bytes.buffer), (word, i) => word.toString(16).padStart(8, "0") + (i % 6 < 5 ? " " : "\n")).join("");
  };
  const { subshaders }: Manifest = JSON.parse(textOf("manifest.json"));
  const stagesOf = (pass: Manifest["subshaders"][0]["passes"][0], index: number): string[] =>
    Object.entries(pass.variants?.[0]?.stages ?? {}).flatMap(([stage, byTarget]) =>
      Object.values(byTarget).map((file) => `// ${pass.tags?.LightMode ?? `Pass ${index}`}, ${stage}\n${textOf(file)}`),
    );
  return subshaders.flatMap(({ passes }) => passes.flatMap(stagesOf)).join("\n");
}

async function compile(): Promise<void> {
  const files = { [name]: source.value };
  const { diagnostics } = await check(files);
  const drawn = await build(files, { target: "essl", "essl-version": 300, pack: true });
  const shown = await build(files, { target: target.value as Target, variants: "first" });
  showProblems([...diagnostics, ...drawn.diagnostics, ...shown.diagnostics]);
  code.textContent = shown.succeeded ? codeOf(shown) : "";
  if (!drawn.succeeded) return;
  const next = await unity.loadShader(drawn.files["Playground.slpk"]);
  material?.dispose();
  ball.material = material = next;
  renderer.setAnimationLoop(draw);
}

function fail(error: Error): void {
  problems.replaceChildren(row("error", error.message));
}

function draw(milliseconds: number): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  try {
    unity.render(scene, camera, milliseconds / 1000);
    document.body.dataset.drawn = material?.name;
  } catch (error) {
    renderer.setAnimationLoop(null);
    fail(error as Error);
  }
}

let timer = 0;
let latest = Promise.resolve();
source.oninput = target.oninput = () => {
  clearTimeout(timer);
  timer = window.setTimeout(() => (latest = latest.then(compile).catch(fail)), 200);
};
source.dispatchEvent(new Event("input"));
