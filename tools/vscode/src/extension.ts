// Starts `shaderlabc lsp`, and adds what the protocol lacks: dimming, the choice of keywords, and the preview.
import { join } from "node:path";
import * as vscode from "vscode";
import { LanguageClient, Range } from "vscode-languageclient/node";
import { openPreview } from "./preview";
import { serverOf } from "./server";

let client: LanguageClient | undefined;
const inactive = new Map<string, vscode.Range[]>();
const dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.5", isWholeLine: true });

const settings = () => vscode.workspace.getConfiguration("shaderlab");
const program = () => settings().get("path", "shaderlabc");

function dim(): void {
  for (const editor of vscode.window.visibleTextEditors) editor.setDecorations(dimmed, inactive.get(editor.document.uri.toString()) ?? []);
}

async function restart(): Promise<void> {
  if (client?.isRunning()) await client.stop();
  const started = new LanguageClient(
    "shaderlab",
    "ShaderLab",
    serverOf(program(), ["lsp", ...settings().get<string[]>("serverArguments", [])], join(__dirname, "..")),
    {
      documentSelector: ["shaderlab", "hlsl"].flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme }))),
      initializationOptions: () => ({ keywords: settings().get("keywords") }),
      synchronize: { configurationSection: "shaderlab" },
    },
  );
  started.onNotification("shaderlab/inactiveRegions", ({ uri, regions }: { uri: string; regions: Range[] }) => {
    inactive.set(uri, regions.map((range) => started.protocol2CodeConverter.asRange(range)));
    dim();
  });
  client = started;
  await started.start().catch(() => vscode.window.showErrorMessage(`Cannot start ${program()}. Give its path in the setting shaderlab.path.`));
}

async function chooseKeywords(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!client || !document) return;
  const declared = await client.sendRequest<string[]>("shaderlab/keywords", { textDocument: { uri: document.uri.toString() } });
  const chosen = settings().get<string[]>("keywords", []);
  const picked = await vscode.window.showQuickPick(
    declared.map((label) => ({ label, picked: chosen.includes(label) })),
    { canPickMany: true, placeHolder: "The keywords that are on" },
  );
  if (!picked) return;
  const keywords = [...chosen.filter((keyword) => !declared.includes(keyword)), ...picked.map(({ label }) => label)];
  await settings().update("keywords", keywords, vscode.workspace.workspaceFolders === undefined);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    dimmed,
    vscode.commands.registerCommand("shaderlab.restart", restart),
    vscode.commands.registerCommand("shaderlab.chooseKeywords", chooseKeywords),
    vscode.commands.registerCommand("shaderlab.preview", (uri = vscode.window.activeTextEditor?.document.uri) => {
      if (uri) context.subscriptions.push(openPreview(program(), settings().get("previewArguments", []), uri));
    }),
    vscode.window.onDidChangeVisibleTextEditors(dim),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => inactive.delete(uri.toString())),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (["path", "serverArguments"].some((name) => event.affectsConfiguration(`shaderlab.${name}`))) void restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
