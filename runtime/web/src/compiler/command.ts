#!/usr/bin/env node
// `npx shaderlabc`. It runs in a worker, because only there can Node give it the stack that deep code needs.
import { Worker } from "node:worker_threads";

// The worker uses the standard streams by their numbers. Node makes one non-blocking if it opens it itself.
const worker = new Worker(new URL("./worker.js", import.meta.url), {
  argv: process.argv.slice(2),
  resourceLimits: { stackSizeMb: 256 },
  stdout: true,
  stderr: true,
});
worker.on("exit", (status) => (process.exitCode = status));
