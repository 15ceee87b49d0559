// node tests/benchmarks/editor.js FILE...
// Times the language server through its protocol, beside a fresh `build --variants first` of the same file.
// Each edit adds a new statement before the last `return`. The figures are medians, in milliseconds.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Client, scratch, shaderlabc } from "../editor/client.js";

const rounds = 15;

async function median(work) {
  const times = [];
  for (let round = 0; round < rounds; ++round) times.push(await work(round));
  return Number(times.sort((a, b) => a - b)[rounds >> 1].toFixed(1));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(file, scope) {
  if (!fs.readFileSync(file, "utf8").includes("return ")) throw new Error(`${file} has no \`return\` to type before`);
  const output = scratch(scope);
  const build = await median(() => timed(() => execFileSync(shaderlabc, ["build", file, "-o", output, "--variants", "first", "--no-cache", "-q"], { stdio: "ignore" })));

  const client = await Client.start(scope);
  const document = client.open(path.resolve(file));
  await document.next("textDocument/publishDiagnostics");
  const before = document.text.slice(0, document.text.lastIndexOf("return ")).split("\n");
  const at = (offset) => ({ line: before.length - 1, character: before.at(-1).length + offset });
  const textDocument = { uri: document.uri };
  let typed = "";
  const type = (text) => {
    const contentChanges = [{ range: { start: at(0), end: at(typed.length) }, text }];
    client.connection.sendNotification("textDocument/didChange", { textDocument: { ...textDocument, version: ++document.version }, contentChanges });
    typed = text;
  };
  const ask = (method, offset) => client.connection.sendRequest(`textDocument/${method}`, { textDocument, position: at(offset) });
  let count = 0;
  const edit = () => type(`{ float4 added = ${++count}; added = saturate(added); } `);
  const settle = async () => {
    edit();
    await document.next("shaderlab/inactiveRegions");
    await document.ask("diagnostic");
  };
  /** A key is pressed inside the statement, and the request follows at once. */
  const afterKey = (text) => async () => {
    await settle();
    const [head, tail] = [typed.slice(0, -2), typed.slice(-2)];
    return timed(async () => {
      type(head + text + tail);
      if ((await ask("completion", head.length + text.length)).length === 0) throw new Error("nothing was completed");
    });
  };
  const afterSettling = (work) => () => settle().then(() => timed(work));
  return {
    build,
    diagnostics: await median(afterSettling(() => (edit(), document.next("textDocument/publishDiagnostics")))),
    "every keyword": await median(afterSettling(() => (edit(), document.ask("diagnostic")))),
    members: await median(afterKey("added.")),
    names: await median(afterKey("a")),
    hover: await median(afterSettling(async () => (await ask("hover", 10)).contents)),
  };
}

const table = {};
for (const file of process.argv.slice(2)) {
  const cleanUps = [];
  table[path.basename(file)] = await measure(file, { after: (cleanUp) => cleanUps.push(cleanUp) });
  for (const cleanUp of cleanUps) cleanUp();
}
console.table(table);
