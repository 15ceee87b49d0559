// Drives `shaderlabc lsp` through VS Code's own JSON-RPC library, on files in a scratch folder.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import rpc from "vscode-jsonrpc/node.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const shaderlabc = process.env.SHADERLABC ?? path.join(root, "build/shaderlabc");

/** A folder with these files, which lasts as long as the test. */
export function scratch(test, files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "shaderlab 测试-")));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export function positionAt(text, offset) {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length - 1, character: lines.at(-1).length };
}

const offsetAt = (text, { line, character }) => text.split("\n").slice(0, line).reduce((sum, { length }) => sum + length + 1, character);

export const textOf = (text, range) => text.slice(offsetAt(text, range.start), offsetAt(text, range.end));

export function applyEdits(text, edits) {
  const last = (edit) => offsetAt(text, edit.range.start);
  return [...edits]
    .sort((a, b) => last(b) - last(a))
    .reduce((now, edit) => now.slice(0, last(edit)) + edit.newText + now.slice(offsetAt(text, edit.range.end)), text);
}

export class Client extends EventEmitter {
  static async start(test, files = {}, options = []) {
    const client = new Client();
    client.folder = scratch(test, files);
    client.process = spawn(shaderlabc, ["lsp", "--cache-dir", path.join(client.folder, ".cache"), ...options], { stdio: ["pipe", "pipe", "inherit"] });
    client.connection = rpc.createMessageConnection(client.process.stdout, client.process.stdin);
    client.connection.onNotification((method, parameters) => client.emit(`${method} ${parameters.uri}`, parameters));
    client.connection.listen();
    test.after(() => client.process.kill());
    const rootUri = pathToFileURL(client.folder).href;
    client.capabilities = (await client.connection.sendRequest("initialize", { rootUri, capabilities: {} })).capabilities;
    return client;
  }

  uriOf(name) {
    return pathToFileURL(path.resolve(this.folder, name)).href;
  }

  open(name, text = fs.readFileSync(path.resolve(this.folder, name), "utf8")) {
    const uri = this.uriOf(name);
    this.connection.sendNotification("textDocument/didOpen", { textDocument: { uri, languageId: "shaderlab", version: 0, text } });
    return new Document(this, uri, text);
  }
}

/** A place is given as some of the text, with `|` at the cursor. */
class Document {
  version = 0;

  constructor(client, uri, text) {
    Object.assign(this, { client, uri, text });
  }

  offsetOf(marked) {
    const start = this.text.indexOf(marked.replace("|", ""));
    assert.notEqual(start, -1, `the text has no ${marked}`);
    return start + Math.max(marked.indexOf("|"), 0);
  }

  replace(old, text) {
    const start = this.offsetOf(old);
    const end = start + old.slice(old.indexOf("|") + 1).length;
    const range = { start: positionAt(this.text, start), end: positionAt(this.text, end) };
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
    this.client.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: [{ range, text }],
    });
  }

  ask(method, marked, more = {}) {
    const position = marked === undefined ? undefined : positionAt(this.text, this.offsetOf(marked));
    return this.client.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri }, position, ...more });
  }

  /** The next such notification about the present text. */
  async next(method) {
    for (;;) {
      const [parameters] = await once(this.client, `${method} ${this.uri}`);
      if (parameters.version === this.version) return parameters;
    }
  }

  /** Each of the next published diagnostics, as its code and the text of its range. */
  async published() {
    const { diagnostics } = await this.next("textDocument/publishDiagnostics");
    return diagnostics.map(({ code, range }) => `${code} ${textOf(this.text, range)}`);
  }

  async completions(marked) {
    return (await this.ask("completion", marked)).map(({ label }) => label);
  }

  async hover(marked) {
    return (await this.ask("hover", marked))?.contents.value;
  }
}
