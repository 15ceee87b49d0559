// The compiler as WebAssembly: its command, its functions and the playground. WEB_PROJECT is a folder that `install` made
// from a whole tarball, and SHADERLABC the native command.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root, scratch, shaderlabc } from "../editor/client.js";
import { openBrowser } from "./browser.js";

const project = process.env.WEB_PROJECT;
const command = path.join(project, "node_modules/.bin/shaderlabc");
const entry = createRequire(path.join(project, "index.js")).resolve("shaderlabc/compiler");
const { build, check } = await import(entry);

const shader = (body, before = "") => `Shader "Test" { SubShader { Pass { HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
float u;
${before}
float4 vert() : SV_Position { return 0; }
float4 frag() : SV_Target { float v = u; ${body}; return v; }
ENDHLSL } } }`;

const numbered = (count, textOf) => Array.from({ length: count }, (_, i) => textOf(i)).join("");

function run(program, words, cwd) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
  return { status, stdout, stderr };
}

test("the module is under 3 MB gzipped", () => {
  assert.ok(gzipSync(fs.readFileSync(path.join(entry, "../compiler.wasm"))).length < 3e6);
});

test("`build` gives the native command's package", async (t) => {
  const files = { "效果/A.shader": shader("v = twice(v)", '#include "../b.hlsl"'), "b.hlsl": "float twice(float x) { return 2 * x; }" };
  const folder = scratch(t, files);
  assert.equal(run(shaderlabc, ["build", ".", "-o", "out", "--pack", "-t", "spirv,wgsl", "--no-cache"], folder).status, 0);
  const built = await build(files, { target: ["spirv", "wgsl"], pack: true });
  assert.deepEqual(built, {
    succeeded: true,
    diagnostics: [],
    files: { "效果/A.slpk": new Uint8Array(fs.readFileSync(path.join(folder, "out/效果/A.slpk"))) },
  });
});

test("a material is built with its texture", async () => {
  const folder = path.join(root, "examples/clients");
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => /^(materials|shaders|textures)\/.+\./.test(name));
  const files = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
  const built = await build(files, { paths: ["materials/tiles.mat"], I: ["."] });
  assert.deepEqual(built.diagnostics, []);
  assert.ok("tiles.material.json" in built.files && Object.keys(built.files).some((name) => name.endsWith(".png")));
});

test("calls do not see each other's files, and a wrong one spoils no other", async () => {
  const [missing, wrong, good] = await Promise.allSettled([
    check({ "A.shader": shader("v = nothing"), "old.hlsl": "" }),
    build({ "A.shader": shader("") }, { target: "cobol" }),
    check({ "B.shader": shader("", '#include "old.hlsl"') }),
  ]);
  const { file, line, severity } = missing.value.diagnostics[0];
  assert.deepEqual([missing.value.succeeded, file, line, severity], [false, "A.shader", 7, "error"]);
  assert.match(wrong.reason.message, /`cobol` is not one of/);
  assert.deepEqual(good.value.diagnostics.map(({ code }) => code), ["include"]);
});

const pastLimits = {
  brackets: shader(`v = ${"(".repeat(5000)}v${")".repeat(5000)}`),
  blocks: shader("{".repeat(5000) + "}".repeat(5000)),
  sums: shader(`v = v${" + u".repeat(5000)}`),
  chain: shader("if (v > u) v *= u; else ".repeat(3000)),
  branches: shader("if (v > u) v *= u;".repeat(8193)),
  macros: shader("v = M999", `#define M0 1\n${numbered(999, (i) => `#define M${i + 1} F(M${i})\n`)}#define F(x) x`),
  includes: shader("", '#include "Test.shader"'),
  array: shader("float a[100000]; v = a[1]"),
  doubling: shader("v = f30()", `float f0() { return u; }${numbered(30, (i) => `float f${i + 1}() { return f${i}() + f${i}(); }`)}`),
};
const withinLimits = {
  brackets: shader(`v = ${"(u + ".repeat(120)}v${")".repeat(120)}`),
  sums: shader(`v = v${" + u".repeat(2000)}`),
  branches: shader("if (v > u) v *= u;".repeat(3000)),
};

for (const [name, text] of Object.entries(pastLimits)) {
  test(`too many ${name}: the same refusal as the native command's`, async (t) => {
    const folder = scratch(t, { "Test.shader": text });
    const words = ["build", "Test.shader", "-o", "out", "--no-cache", "--format", "json"];
    const native = run(shaderlabc, words, folder);
    assert.equal(native.status, 1);
    assert.deepEqual(run(command, words, folder), native);
    assert.deepEqual((await build({ "Test.shader": text })).diagnostics, JSON.parse(native.stdout).diagnostics);
  });
}

for (const [name, text] of Object.entries(withinLimits)) {
  test(`the command builds many ${name}`, (t) => {
    const folder = scratch(t, { "Test.shader": text });
    const [found, expected] = [command, shaderlabc].map((program) => {
      assert.equal(run(program, ["build", "Test.shader", "-o", "out", "-t", "glsl,msl", "--pack", "--no-cache"], folder).status, 0);
      return fs.readFileSync(path.join(folder, "out/Test.slpk"));
    });
    assert.ok(found.equals(expected));
  });
}

test("help and messages reach a pipe whole, without colour", (t) => {
  const folder = scratch(t, { "Test.shader": shader("v = nothing") });
  for (const words of [["--help"], ["--version"], ["check", "Test.shader", "-q"], ["inspect", "builtin:Standard", "--show", "source"]])
    assert.deepEqual(run(command, words, folder), run(shaderlabc, words, folder));
  assert.match(run(command, ["render", "Test.shader", "--ground"], folder).stderr, /use the native `shaderlabc`/);
});

test("`--watch` builds again", { timeout: 120_000 }, async (t) => {
  const folder = scratch(t, { "Test.shader": shader("") });
  const watcher = spawn(command, ["check", "Test.shader", "--watch", "--no-cache"], { cwd: folder });
  t.after(() => watcher.kill());
  assert.match(`${await once(watcher.stderr, "data")}`, /checked 1 shader/);
  fs.writeFileSync(path.join(folder, "Test.shader"), shader("v = nothing"));
  assert.match(`${await once(watcher.stderr, "data")}`, /`nothing`/);
});

test("the playground draws what is typed, and shows its errors and code", async (t) => {
  const browser = await openBrowser();
  t.after(() => browser.close());
  const { page, complaints } = await browser.open("playground.html");
  await page.waitForSelector('body[data-drawn="Playground/Stripes"]');
  assert.match(await page.textContent("pre"), /ForwardBase, fragment\n#version 330/);
  await page.selectOption("select", "wgsl");
  await page.waitForSelector('pre:has-text("@fragment")');

  const text = await page.inputValue("textarea");
  await page.fill("textarea", text.replace("0.8 * stripe", "0.8 * strip").replace("Stripes", "<b>"));
  await page.click('#problems .error:has-text("`strip`")');
  assert.match(await page.$eval("textarea", ({ value, selectionStart }) => value.slice(selectionStart)), /^strip;/);
  assert.equal(await page.getAttribute("body", "data-drawn"), "Playground/Stripes");
  await page.fill("textarea", text.replace("Playground/Stripes", "Mended"));
  await page.waitForSelector('body[data-drawn="Mended"]');
  assert.deepEqual(complaints, []);
});
