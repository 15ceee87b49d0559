// The manual's lines for Neovim, and the VS Code extension's package and grammar.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { root, scratch, shaderlabc } from "./client.js";

const read = (name) => fs.readFileSync(path.join(root, name), "utf8");

test("Neovim shows a diagnostic at its place, with the manual's lines", (t) => {
  const folder = scratch(t, {
    "init.lua": /```lua\n([^]*?)```/.exec(read("docs/editor.md"))[1] + read("tests/editor/neovim.lua"),
    "Test.shader": `Shader "着色器 😀" { SubShader { Pass { Cull Sideways } } }`,
  });
  const PATH = [path.dirname(shaderlabc), path.join(root, "build/nvim/bin"), process.env.PATH].join(path.delimiter);
  const env = { ...process.env, PATH, XDG_STATE_HOME: folder, XDG_CACHE_HOME: folder };
  assert.equal(execFileSync("nvim", ["--headless", "--clean", "-l", "init.lua"], { cwd: folder, env, encoding: "utf8" }), "shaderlab Sideways");
});

test("the .vsix has each file that its manifest names", (t) => {
  const vsix = path.join(scratch(t), "shaderlabc.vsix");
  execFileSync(path.join(root, "scripts/package-vscode"), [vsix]);
  const packed = execFileSync("cmake", ["-E", "tar", "tf", vsix], { encoding: "utf8" }).split("\n");
  const { main, contributes } = JSON.parse(read("tools/vscode/package.json"));
  for (const name of [main, contributes.grammars[0].path, contributes.languages[0].configuration]) assert.ok(packed.includes(`extension/${name}`), name);
});

test("the grammar tells ShaderLab from its programs", async () => {
  await oniguruma.loadWASM(fs.readFileSync(path.join(root, "node_modules/vscode-oniguruma/release/onig.wasm")).buffer);
  const own = JSON.parse(read("tools/vscode/shaderlab.tmLanguage.json"));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    // VS Code has the grammar of HLSL.
    loadGrammar: async (scopeName) => (scopeName === own.scopeName ? own : { scopeName, patterns: [{ match: "//.*", name: "comment" }] }),
  });
  const line = '[HDR] _Tint ("Tint", Color) = 0.5 Pass { cull [_Side] ZTest Always HLSLPROGRAM float x; ENDHLSL } // CGPROGRAM';
  const { tokens } = (await registry.loadGrammar(own.scopeName)).tokenizeLine(line, textmate.INITIAL);
  const scopeOf = (word) => tokens.findLast(({ startIndex }) => startIndex <= line.indexOf(word)).scopes.at(-1).split(".").slice(0, 2).join(".");
  assert.deepEqual(["HDR", "_Tint", '"Tint', "Color", "0.5", "Pass", "cull", "_Side", "Always", "float", "ENDHLSL", "CGPROGRAM"].map(scopeOf), [
    "entity.name", "variable.other", "string.quoted", "storage.type", "constant.numeric", "keyword.control",
    "keyword.other", "variable.other", "support.constant", "meta.embedded", "keyword.control", "comment.line",
  ]);
});
