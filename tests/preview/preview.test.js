// `shaderlabc preview`: its page in Chromium, and what its server refuses.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { root, scratch, shaderlabc } from "../editor/client.js";

const markup = "<img src=x onerror=alert(1)>";
const shader = `Shader "${markup}" {
  Properties {
    [Header(Look)] _Color ("${markup}", Color) = (1, 0, 0, 1)
    _Green ("Green", Range(0, 1)) = 0
    [Toggle(BLUE)] _Blue ("Blue", Float) = 0
    [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
    _MainTex ("Picture", 2D) = "white" {}
    [HideInInspector] _Secret ("Secret", Float) = 0
  }
  SubShader { Pass { Cull [_Cull] CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma shader_feature BLUE
    #pragma multi_compile _ TIMED NORMALS
    #include "scale.cginc"
    float4 _Color; float _Green; sampler2D _MainTex;
    float4 vert(float4 p : POSITION, inout float3 n : NORMAL) : SV_Position { return UnityObjectToClipPos(p); }
    float4 frag(float3 n : NORMAL) : SV_Target {
      float4 c = _Color * tex2D(_MainTex, 0.5) * SCALE + float4(0, _Green, 0, 0);
    #if BLUE
      c.b = 1;
    #endif
    #if TIMED
      c = float4(0, _Time.y > 0.2, 0, 1);
    #elif NORMALS
      c = float4(n > 0.3, 1);
    #endif
      return c;
    }
  ENDCG } }
}`;
const files = { "Flat.shader": shader, "scale.cginc": "#define SCALE 1\n" };

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});
after(() => browser.close());

async function serve(t, target) {
  const server = spawn(shaderlabc, ["preview", target, "--no-open", "--no-cache"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  return new URL(address);
}

async function visit(t, target) {
  const page = await browser.newPage({ viewport: { width: 760, height: 420 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto((await serve(t, target)).href);
  return page;
}

/** Waits until the picture has a colour at a point, which is given in shares of its size. */
async function shows(page, rgb, [x, y] = [0.5, 0.5], selector = "#picture") {
  const read = (canvas, [x, y]) => (canvas.width ? [...canvas.getContext("2d").getImageData(canvas.width * x, canvas.height * y, 1, 1).data.slice(0, 3)] : []);
  for (const deadline = Date.now() + 30000; ; await page.waitForTimeout(30)) {
    const seen = await page.locator(selector).evaluate(read, [x, y]);
    if (String(seen) === String(rgb) || Date.now() > deadline) return assert.deepEqual(seen, rgb);
  }
}

test("the inspector's controls change the picture, and names stay text", async (t) => {
  const page = await visit(t, path.join(scratch(t, files), "Flat.shader"));
  await shows(page, [255, 0, 0]);
  assert.equal(await page.textContent("#shader"), markup);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.textContent("#properties h3"), "Look");
  assert.equal(await page.getByLabel("Secret").count(), 0);
  assert.equal(await page.getByLabel("Cull").locator(":checked").textContent(), "Back");
  await page.getByLabel(markup, { exact: true }).fill("#000000");
  await shows(page, [0, 0, 0]);
  await page.getByLabel("Green", { exact: true }).fill("1");
  await shows(page, [0, 255, 0]);
  await page.getByLabel("Blue", { exact: true }).check();
  await shows(page, [0, 255, 255]);
  await page.getByLabel("BLUE", { exact: true }).uncheck();
  await shows(page, [0, 255, 0]);
  await page.click("#revert");
  await shows(page, [255, 0, 0]);
});

test("the camera, the scene and the time", async (t) => {
  const page = await visit(t, path.join(scratch(t, files), "Flat.shader"));
  await page.getByLabel("Background").fill("#0000ff");
  await shows(page, [0, 0, 255], [0.5, 0.1]);
  await page.mouse.move(100, 200);
  for (let i = 0; i < 6; ++i) await page.mouse.wheel(0, -100);
  await shows(page, [255, 0, 0], [0.5, 0.1]);
  await page.click("#home");
  await page.getByLabel("TIMED NORMALS").selectOption("NORMALS");
  await page.getByLabel("Mesh").selectOption("quad");
  await shows(page, [0, 0, 0]);
  await page.getByLabel("Mesh").selectOption("sphere");
  await page.mouse.move(330, 200);
  await page.mouse.down();
  await page.mouse.move(100, 150, { steps: 4 });
  await page.mouse.up();
  await shows(page, [255, 0, 0]);
  await page.getByLabel("TIMED NORMALS").selectOption("TIMED");
  await shows(page, [0, 0, 0]);
  await page.click("#play");
  await shows(page, [0, 255, 0]);
});

test("lights reach a lit shader", async (t) => {
  const page = await visit(t, "builtin:Diffuse");
  const brightness = () => page.locator("#picture").evaluate((canvas) => canvas.width && canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0]);
  while ((await brightness()) < 200) await page.waitForTimeout(30);
  await page.getByLabel("Lights").selectOption("none");
  while ((await brightness()) >= 200) await page.waitForTimeout(30);
  assert.ok((await brightness()) < 150);
});

test("a save shows, and an error shows over the last good picture", async (t) => {
  const folder = scratch(t, files);
  const page = await visit(t, path.join(folder, "Flat.shader"));
  await shows(page, [255, 0, 0]);
  fs.writeFileSync(path.join(folder, "Flat.shader"), shader.replace("(1, 0, 0, 1)", "(1, 1, 0, 1.0)"));
  await shows(page, [255, 255, 0]);
  fs.writeFileSync(path.join(folder, "scale.cginc"), `#error ${markup}\n`);
  await page.locator("#error", { hasText: "scale.cginc:1:1: error: #error <img" }).waitFor();
  await shows(page, [255, 255, 0]);
  fs.writeFileSync(path.join(folder, "scale.cginc"), "#define SCALE 0\n");
  await shows(page, [0, 0, 0]);
  assert.ok(await page.isHidden("#error"));
});

test("the code of each target follows the keywords", async (t) => {
  const page = await visit(t, path.join(scratch(t, files), "Flat.shader"));
  await shows(page, [255, 0, 0]);
  for (const [target, mark] of [["spirv", "layout("], ["glsl", "#version 330"], ["essl", "#version 300 es"], ["hlsl", "SV_Target"], ["msl", "metal_stdlib"], ["wgsl", "@fragment"]]) {
    await page.selectOption("#target", target);
    await page.locator("#code", { hasText: mark }).waitFor();
  }
  assert.doesNotMatch(await page.textContent("#code"), /_Time/);
  await page.getByLabel("TIMED NORMALS").selectOption("TIMED");
  await page.locator("#code", { hasText: "_Time" }).waitFor();
});

test("a folder is a grid to pick from, which follows its files", async (t) => {
  const folder = scratch(t, { ...files, "Bad.shader": "Shader {" });
  const page = await visit(t, folder);
  await page.locator("#grid a.failed", { hasText: "Bad.shader" }).waitFor();
  fs.writeFileSync(path.join(folder, "New.shader"), shader.replace("(1, 0, 0, 1)", "(0, 0, 1, 1)").replace("tex2D(_MainTex, 0.5)", "1"));
  await shows(page, [0, 0, 255], undefined, "a:has-text('New.shader') canvas");
  await page.click("text=Flat.shader");
  await shows(page, [255, 0, 0]);
  await page.click("#back");
  await page.locator("#grid").waitFor();
  assert.equal(await page.locator("#grid a").count(), 3);
});

test("a material shows its own values", async (t) => {
  const material = path.join(root, "examples/clients/materials/tiles.mat");
  const { textures } = JSON.parse(execFileSync(shaderlabc, ["inspect", material, "--json"]));
  const [name, { image }] = Object.entries(textures).find(([, slot]) => slot.image);
  const page = await visit(t, material);
  assert.equal(await page.locator(`.row:has([title="${name}"]) :checked`).textContent(), path.basename(image.file));
  await shows(page, [51, 56, 66], [0.02, 0.02]);
});

test("the server answers only its own page, and serves no file", async (t) => {
  const folder = scratch(t, files);
  const address = await serve(t, folder);
  const status = async (target, headers = {}, body = undefined) => {
    const request = http.request({ host: address.hostname, port: address.port, path: target, method: body ? "POST" : "GET", headers, agent: false });
    const [response] = await once(request.end(JSON.stringify(body)), "response");
    return response.resume().statusCode;
  };
  const own = address.pathname;
  assert.equal(await status(own), 200);
  assert.equal(await status(`${own}items`, { origin: address.origin }, {}), 200);
  for (const target of ["/", "/main.js", `/${"0".repeat(32)}/`, own.slice(0, -2)]) assert.equal(await status(target), 403);
  assert.equal(await status(own, { host: `elsewhere.test:${address.port}` }), 403);
  for (const origin of ["http://elsewhere.test", "null", ""]) assert.equal(await status(`${own}items`, { origin }, {}), 403);
  for (const name of ["Flat.shader", "../Flat.shader", encodeURI(path.join(folder, "Flat.shader"))]) assert.equal(await status(own + name), 404);
  const image = path.join(root, "examples/assets/stone.png");
  for (const view of [{ item: 7 }, { mesh: "a.obj" }, { width: 1e6 }, { values: { _MainTex: image } }, { values: { _MainTex: { image } } }])
    assert.equal(await status(`${own}frame`, {}, view), 400);

  const hexadecimal = Number(address.port).toString(16).toUpperCase().padStart(4, "0");
  assert.match(fs.readFileSync("/proc/net/tcp", "utf8"), new RegExp(`0100007F:${hexadecimal} 00000000:0000 0A`));
  assert.match(spawnSync(shaderlabc, ["preview", folder, "--no-open", "--port", address.port], { encoding: "utf8" }).stderr, /cannot listen on port/);
});
