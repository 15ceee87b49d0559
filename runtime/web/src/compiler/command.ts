#!/usr/bin/env node
// `npx shaderlabc`. It runs in a worker, because only there can Node give it the stack that deep code needs.
import { MessageChannel, Worker } from "node:worker_threads";
import { makeCounter, sendInput } from "./input.js";

const { port1, port2: port } = new MessageChannel();
const counter = makeCounter();
sendInput(port1, counter);
// The worker writes to the standard streams by their numbers. Node makes one non-blocking if it opens it itself.
const worker = new Worker(new URL("./worker.js", import.meta.url), {
  argv: process.argv.slice(2),
  workerData: { port, counter },
  transferList: [port],
  resourceLimits: { stackSizeMb: 256 },
  stdout: true,
  stderr: true,
});
worker.on("exit", (status) => process.exit(status));
