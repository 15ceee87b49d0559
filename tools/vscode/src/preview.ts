// Shows the page of `shaderlabc preview` in a panel. The program runs for as long as that is open.
import { spawn } from "node:child_process";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import * as vscode from "vscode";

function framing(address: URL): string {
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; frame-src ${address.origin}">
<iframe src="${address.href}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
}

export function openPreview(program: string, options: string[], uri: vscode.Uri): vscode.Disposable {
  const panel = vscode.window.createWebviewPanel("shaderlab.preview", `Preview ${basename(uri.fsPath)}`, vscode.ViewColumn.Beside, {
    enableScripts: true,
    retainContextWhenHidden: true,
  });
  const server = spawn(program, ["preview", uri.fsPath, "--no-open", ...options], { cwd: vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath });
  let complaint = "";
  server.stderr.on("data", (text: Buffer) => (complaint += text.toString()));
  server.on("error", (error) => (complaint = error.message));
  server.on("close", () => {
    if (!server.killed) void vscode.window.showErrorMessage(`The preview has stopped. ${complaint}`);
    panel.dispose();
  });
  createInterface(server.stdout).once("line", (address) => (panel.webview.html = framing(new URL(address))));
  panel.onDidDispose(() => server.kill());
  return new vscode.Disposable(() => server.kill());
}
