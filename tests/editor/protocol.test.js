// Each feature of the language server, through the protocol.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import rpc from "vscode-jsonrpc/node.js";
import { applyEdits, Client, shaderlabc, textOf } from "./client.js";

const shader = `Shader "Test/Lit" {
  Properties {
    _MainTex ("贴图", 2D) = "white" {}
    _Tint ("颜色 🎨", Color) = (1, 1, 1, 1)
    _Side ("Side", Float) = 2
  }
  SubShader {
    Pass {
      Name "MAIN"
      Tags { "LightMode" = "ForwardBase" }
      Cull [_Side]
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma shader_feature GLOW
      #include "UnityCG.cginc"
      #define TWICE(x) (2 * (x))
      #define SHADE(c) shade(c, _Tint)
      sampler2D _MainTex;
      float4 _MainTex_ST, _Tint;
      float _Side;
      struct v2f {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
      #ifdef GLOW
        float glow : TEXCOORD1;
      #endif
      };
      struct Other { float2 uv; };
      #include "lib/shade.cginc"
      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        return o;
      }
      float4 frag(v2f i) : SV_Target {
        /* 中文 😀 */ float4 color = tex2D(_MainTex, i.uv) * _Side;
      #ifdef GLOW
        color += tex2D(_MainTex, i.uv) * i.glow;
      #else
        color = TWICE(color);
      #endif
        Other other = { 0, 0 };
        return SHADE(color) + other.uv.x;
      }
      ENDCG
    }
  }
}
`;
const header = `// Tints a colour, *brightly*.
float4 shade(float4 base, float4 tint) { return base * tint * _Side; }
`;
const files = { "Lit.shader": shader, "lib/shade.cginc": header };

async function opened(t, options) {
  const client = await Client.start(t, files, options);
  const document = client.open("Lit.shader");
  await document.published();
  return document;
}

const includesAll = (labels, ...wanted) => assert.deepEqual(wanted.filter((label) => !labels.includes(label)), []);

test("diagnostics follow the edits, with right ranges after Chinese text", async (t) => {
  const document = await opened(t);
  document.replace("i.uv) * |_Side", "_Sdie");
  assert.deepEqual(await document.published(), ["undeclared-name _Sdie"]);
  document.replace("_Sdie", "_Side");
  assert.deepEqual(await document.published(), []);
});

test("an error under a keyword comes after the rest, and stays while other lines change", async (t) => {
  const document = await opened(t);
  document.replace("i.|glow;", "glwo;");
  assert.deepEqual(await document.published(), []);
  assert.deepEqual(await document.published(), ["no-member i.glwo"]);
  document.replace("v2f o;", "\nv2f o;");
  assert.deepEqual(await document.published(), ["no-member i.glwo"]);
});

test("broken code hides nothing", async (t) => {
  const document = await opened(t);
  document.replace("Cull [_Side]", "Cull [");
  document.replace("v2f o;", "v2f o;\nfloat3 n = normalize(v.");
  document.replace("other.uv.x", "missing");
  const codes = (await document.published()).map((found) => found.split(" ")[0]);
  assert.deepEqual(codes, ["shaderlab", "syntax", "undeclared-name"]);
  includesAll(await document.completions("normalize(v.|"), "vertex", "normal");
  includesAll(await document.completions("Cull [|"), "_Side");
  assert.match(await document.hover("return |o;"), /v2f o/);
});

test("quick fixes mend a name, a tag and a semicolon, and silence a warning", async (t) => {
  const document = await opened(t);
  for (const [right, wrong, title] of [
    ["tex2D(_MainTex, i.uv) * _Side", "tex2d(_MainTex, i.uv) * _Side", "Change to `tex2D`"],
    ["o.pos =", "o.poss =", "Change to `pos`"],
    ["ForwardBase", "FowardBase", "Change to `ForwardBase`"],
    ["UnityCG.cginc", "UnityGC.cginc", "Change to `UnityCG.cginc`"],
    ["return o;", "return o", "Add `;`"],
    ["return o;", "return o；", "Change to `;`"],
  ]) {
    document.replace(right, wrong);
    const [{ range }] = (await document.next("textDocument/publishDiagnostics")).diagnostics;
    const [fix] = await document.ask("codeAction", undefined, { range });
    assert.equal(fix.title, title);
    assert.equal(applyEdits(document.text, fix.edit.changes[document.uri]), shader);
    document.replace(wrong, right);
  }
  document.replace("ForwardBase", "FowardBase");
  const [{ range }] = (await document.next("textDocument/publishDiagnostics")).diagnostics;
  const silence = (await document.ask("codeAction", undefined, { range })).at(-1);
  document.replace(document.text, applyEdits(document.text, silence.edit.changes[document.uri]));
  assert.deepEqual(await document.published(), []);
});

test("completion in code", async (t) => {
  const document = await opened(t);
  const typing = async (text) => {
    document.replace("{ 0, 0 };|", ` ${text}`);
    const labels = await document.completions(`{ 0, 0 }; ${text}|`);
    document.replace(`{ 0, 0 };| ${text}`, "");
    return labels;
  };
  assert.deepEqual(await typing("i."), ["pos", "uv"]);
  assert.deepEqual(await typing("i.uv."), ["x", "y", "xy", "r", "g", "rg"]);
  includesAll(await typing("color = UnityObjectToWorldNormal(TWICE(color).xyz)."), "xyz");
  includesAll(await typing("unity_ObjectToWorld[1]."), "w");
  includesAll(await typing(""), "color", "i", "shade", "_Tint", "TWICE", "GLOW", "saturate", "UnityWorldSpaceViewDir", "float3", "fixed4", "return");
  assert.ok(!(await typing("")).includes("o"));
  assert.deepEqual(await typing("// i."), []);
  includesAll(await document.completions("#pragma |vertex"), "multi_compile_fog", "target");
  includesAll(await document.completions("#pragma vertex |vert"), "vert", "frag");
  includesAll(await document.completions('#include "|UnityCG'), "UnityCG.cginc", "Lighting.cginc", "lib");
  assert.deepEqual(await document.completions('"lib/|shade'), ["shade.cginc"]);
  includesAll(await document.completions("#ifdef |GLOW"), "GLOW", "SHADER_API_METAL");
  includesAll(await document.completions("pos : |SV"), "SV_POSITION");
  const [item] = await document.ask("completion", "= UnityObjectToClipPos|(");
  assert.match((await document.client.connection.sendRequest("completionItem/resolve", item)).documentation.value, /float4 UnityObjectToClipPos/);
});

test("completion in ShaderLab", async (t) => {
  const document = await opened(t);
  includesAll(await document.completions("|Cull"), "ZWrite", "Blend", "CGPROGRAM");
  includesAll(await document.completions("Cull |["), "Back", "Front", "Off");
  includesAll(await document.completions('{ "|LightMode'), "Queue", "LightMode");
  includesAll(await document.completions('= "|ForwardBase'), "ShadowCaster", "UniversalForward");
  includesAll(await document.completions('"Side", |Float'), "Range", "2D");
  document.replace("Cull [_Side]|", "\nBlend SrcAlpha \nStencil { Comp  }");
  includesAll(await document.completions("SrcAlpha |"), "OneMinusSrcAlpha");
  includesAll(await document.completions("Comp | }"), "Equal");
});

test("hover has the type and the comment", async (t) => {
  const document = await opened(t);
  assert.match(await document.hover("float4 co|lor"), /float4 color/);
  assert.match(await document.hover("o.u|v ="), /float2 uv : TEXCOORD0/);
  assert.match(await document.hover("other.uv.|x"), /float x/);
  assert.match(await document.hover("= te|x2D("), /float4 tex2D\(s, uv\)[^]*Samples a texture/);
  assert.match(await document.hover("(c) sha|de("), /float4 shade\(float4 base, float4 tint\)[^]*Tints a colour, \\\*brightly/);
  assert.match(await document.hover("= TW|ICE"), /#define TWICE\(x\) \(2 \* \(x\)\)/);
  assert.match(await document.hover("= TRANS|FORM_TEX"), /```\n\n\w/);
  assert.match(await document.hover("[_Si|de]"), /_Side \("Side", Float\) = 2/);
  assert.equal(await document.hover("Sub|Shader"), undefined);
});

test("signature help", async (t) => {
  const document = await opened(t);
  document.replace("{ 0, 0 };|", " shade(float4(1, 2, 3, 4), ");
  const help = await document.ask("signatureHelp", "4), |");
  assert.equal(help.activeParameter, 1);
  const [{ label, parameters }] = help.signatures;
  assert.equal(label.slice(...parameters[1].label), "float4 tint");
  assert.equal((await document.ask("signatureHelp", "= TWICE(|")).signatures[0].label, "TWICE(x)");
  assert.equal((await document.ask("signatureHelp", "= tex2D(|")).signatures[0].label, "tex2D(s, uv)");
});

test("definitions, through macros and into the embedded headers", async (t) => {
  const document = await opened(t);
  const lineOf = async (marked) => {
    const [{ uri, range }] = await document.ask("definition", marked);
    return fs.readFileSync(fileURLToPath(uri), "utf8").split("\n")[range.start.line].slice(range.start.character);
  };
  assert.match(await lineOf("SHADE(co|lor)"), /^color = tex2D/);
  assert.match(await lineOf("return SH|ADE"), /^SHADE\(c\)/);
  assert.match(await lineOf("(c) sha|de("), /^shade\(float4 base/);
  assert.match(await lineOf("v.texcoord, _Main|Tex"), /^_MainTex;/);
  assert.match(await lineOf("sampler2D _Main|Tex"), /^_MainTex \("贴图"/);
  assert.match(await lineOf("= UnityObject|ToClipPos"), /^UnityObjectToClipPos\(/);
  assert.match(await lineOf("v.ver|tex"), /^vertex : POSITION/);
  assert.match(await lineOf("lib/sh|ade"), /^\/\/ Tints/);
  assert.match(await lineOf("vertex ve|rt"), /^vert\(appdata/);
});

test("a property, its uniform, its _ST and its use in state are one name", async (t) => {
  const document = await opened(t);
  const renamed = async (marked, newName) => {
    const { changes } = await document.ask("rename", marked, { newName });
    return [applyEdits(shader, changes[document.uri]), applyEdits(header, changes[document.client.uriOf("lib/shade.cginc")] ?? [])];
  };
  const everywhere = (from, to) => [shader, header].map((text) => text.replaceAll(from, to));
  assert.deepEqual(await renamed("_Main|Tex (", "_Base"), everywhere("_MainTex", "_Base"));
  assert.deepEqual(await renamed("_Main|Tex_ST", "_Base"), everywhere("_MainTex", "_Base"));
  assert.deepEqual(await renamed("[_Si|de]", "_Face"), everywhere("_Side", "_Face"));
  assert.deepEqual(await renamed("float4 co|lor", "c2"), everywhere(/\bcolor\b/g, "c2"));
  assert.deepEqual(await renamed("v2f ve|rt(", "main"), everywhere(/\bvert\b/g, "main"));
  assert.deepEqual(await renamed("o.u|v =", "st"), everywhere(/(?<=[io]\.)uv|uv(?= :)/g, "st"));
  assert.equal((await document.ask("references", "float _Si|de", { context: { includeDeclaration: false } })).length, 3);
  assert.equal((await document.ask("documentHighlight", "float _Si|de")).length, 4);
  assert.equal(textOf(shader, await document.ask("prepareRename", "_MainTex_S|T")), "_MainTex");
  await assert.rejects(renamed("= UnityObject|ToClipPos", "clipped"), /library's header/);
  await assert.rejects(renamed("float4 co|lor", "other"), /already a name/);
  await assert.rejects(renamed("float4 co|lor", "2x"), /cannot be a name/);
});

test("renaming in a header reaches every shader that includes it", async (t) => {
  const client = await Client.start(t, { ...files, "more/Other.shader": shader.replace("lib/", "../lib/") });
  const { changes } = await client.open("lib/shade.cginc").ask("rename", "float4 sha|de", { newName: "tinted" });
  assert.deepEqual(Object.keys(changes).sort(), ["Lit.shader", "lib/shade.cginc", "more/Other.shader"].map((name) => client.uriOf(name)));
});

test("symbols and colours", async (t) => {
  const document = await opened(t);
  const names = (symbols) => symbols.map(({ name, children }) => (children.length ? `${name}(${names(children)})` : name)).join(" ");
  assert.equal(
    names(await document.ask("documentSymbol")),
    "Test/Lit(Properties(_MainTex _Tint _Side) SubShader(MAIN(TWICE SHADE _MainTex _MainTex_ST _Tint _Side v2f(pos uv) Other(uv) vert frag)))",
  );
  const { data } = await document.ask("semanticTokens/full");
  const colours = new Map();
  for (let i = 0, line = 0, start = 0; i < data.length; i += 5) {
    [line, start] = [line + data[i], (data[i] ? 0 : start) + data[i + 1]];
    colours.set(shader.split("\n")[line].substr(start, data[i + 2]), document.client.capabilities.semanticTokensProvider.legend.tokenTypes[data[i + 3]]);
  }
  assert.deepEqual(
    ["color", "i", "uv", "shade", "v2f", "TWICE", "GLOW", "tex2D"].map((name) => colours.get(name)),
    ["variable", "parameter", "property", "function", "type", "macro", "enumMember", "function"],
  );
});

test("inactive regions follow the chosen keywords", async (t) => {
  const client = await Client.start(t, files);
  const document = client.open("Lit.shader");
  const inactive = async () => (await document.next("shaderlab/inactiveRegions")).regions.map((range) => textOf(shader, range).trim());
  assert.deepEqual(await inactive(), ["float glow : TEXCOORD1;", "color += tex2D(_MainTex, i.uv) * i.glow;"]);
  client.connection.sendNotification("workspace/didChangeConfiguration", { settings: { shaderlab: { keywords: ["GLOW"] } } });
  assert.deepEqual(await inactive(), ["color = TWICE(color);"]);
  assert.deepEqual(await client.connection.sendRequest("shaderlab/keywords", { textDocument: { uri: document.uri } }), ["GLOW"]);
});

test("a header is read as its shader sees it, and its edits reach that shader", async (t) => {
  const client = await Client.start(t, files);
  const included = client.open("lib/shade.cginc");
  assert.deepEqual(await included.published(), []);
  assert.match(await included.hover("_Si|de"), /float _Side\n\/\/ _Side \("Side"/);
  const document = client.open("Lit.shader");
  await document.published();
  included.replace("_Side", "_Gone");
  assert.deepEqual(await Promise.all([included.published(), document.published()]), [["undeclared-name _Gone"], ['undeclared-name #include "lib/shade.cginc"']]);
});

test("a header that nothing includes, a kernel and a broken surface shader", async (t) => {
  const client = await Client.start(t);
  const alone = client.open("alone.hlsl", "float f(float2 v) { return v.z + fromIncluder(); }\nfloat g() { return elsewhere; }");
  assert.deepEqual(await alone.published(), ["no-member v.z"]);
  const kernel = client.open("k.compute", "#pragma kernel K\nRWTexture2D<float4> T;\n[numthreads(1,1,1)] void K(uint3 id : SV_DispatchThreadID) { T.\n}");
  assert.deepEqual(await kernel.completions("T.|"), ["GetDimensions", "Load"]);
  const surface = client.open("s.shader", `Shader "S" { SubShader { CGPROGRAM\n#pragma surface surf Standard\nstruct Input { float2 uv; };
    void surf(Input i, inout SurfaceOutputStandard o) { o.`);
  includesAll(await surface.completions("{ o.|"), "Albedo", "Smoothness");
});

test("a request can be cancelled, wrong ones get errors, and the exit is clean", async (t) => {
  const frame = (message) => {
    const body = typeof message === "string" ? message : JSON.stringify(message);
    return `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  };
  const input = ["{", { id: 1, method: "textDocument/hover" }, { id: 2, method: "initialize" }, { id: 3, method: "no/such" },
    { id: 4, method: "textDocument/hover", params: { textDocument: { uri: 5 } } }, "[".repeat(1e5), { id: 5, method: "shutdown" }, { method: "exit" }];
  const ran = spawnSync(shaderlabc, ["lsp"], { input: input.map(frame).join(""), encoding: "utf8" });
  const codes = ran.stdout.split(/Content-Length: \d+\r\n\r\n/).slice(1).map((body) => JSON.parse(body).error?.code ?? 0);
  assert.deepEqual(codes.sort((a, b) => a - b), [-32700, -32700, -32602, -32601, -32002, 0, 0]);
  assert.equal(ran.status, 0);

  // The cancellation comes while the server is busy with the requests before it.
  const client = await Client.start(t);
  const document = client.open("Long.shader", shader.replace("v2f o;", `v2f o;${"o.uv += 1;\n".repeat(20000)}`));
  const source = new rpc.CancellationTokenSource();
  const earlier = [document.ask("diagnostic"), document.ask("semanticTokens/full")];
  const cancelled = client.connection.sendRequest("textDocument/documentSymbol", { textDocument: { uri: document.uri } }, source.token);
  source.cancel();
  await assert.rejects(cancelled, { code: -32800 });
  await Promise.all(earlier);
  client.process.stdin.end();
  assert.deepEqual(await once(client.process, "exit"), [1, null]);
});

test("memory stays flat over 10,000 edits", { skip: process.env.LSAN_OPTIONS || process.env.TSAN_OPTIONS ? "a sanitizer holds freed memory" : false }, async (t) => {
  const document = await opened(t);
  const peak = () => Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${document.client.process.pid}/status`, "utf8"))[1]);
  let early = 0;
  for (let edit = 0; edit < 10000; ++edit) {
    document.replace(edit ? `float n${edit - 1} = ${edit - 1};` : "v2f o;|", `float n${edit} = ${edit};`);
    await document.published();
    if (edit === 2000) early = peak();
  }
  t.diagnostic(`peak memory: ${early} KB after 2,000 edits, and ${peak()} KB after 10,000`);
  assert.ok(peak() < early * 1.25);
});
