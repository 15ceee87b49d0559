// Serves the project that `install` made on loopback, and opens it in headless Chromium with WebGL 2 and WebGPU.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const flags = [
  "--disable-background-networking",
  "--disable-quic",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
];

/** The current folder is served under /work/. */
export async function openBrowser() {
  const server = createServer((request, response) => {
    const path = normalize(decodeURIComponent(new URL(request.url, "http://localhost").pathname));
    const headers = {
      "Content-Type": types[extname(path)] ?? "application/octet-stream",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    }; // For precise timers.
    readFile(path.startsWith("/work/") ? path.slice("/work/".length) : join(process.env.WEB_PROJECT, path)).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(path === "/favicon.ico" ? 204 : 404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: flags });
  return {
    /** `complaints` collects the page's errors, and what WebGL and WebGPU say on the console. */
    async open(path = "page/index.html") {
      const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
      page.setDefaultTimeout(300_000);
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type()) && !/Performance|GPU stall/.test(message.text()))
          complaints.push(message.text());
      });
      await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
      return { page, complaints };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
