// Carries standard input from the main thread to the worker, which can then look for more without waiting.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";

/** Counts the pieces that have been posted. */
export const makeCounter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Starts when the worker first asks. An empty piece is the end. */
export function sendInput(port: MessagePort, counter: Int32Array): void {
  const send = (piece: Uint8Array): void => {
    port.postMessage(piece);
    Atomics.add(counter, 0, 1);
    Atomics.notify(counter, 0);
  };
  port.once("message", () => process.stdin.on("data", send).on("end", () => send(new Uint8Array())));
}

export function receiveInput(port: MessagePort, counter: Int32Array): (most: number, waits: boolean) => Uint8Array {
  let rest: Uint8Array | undefined;
  let received = 0;
  let hasEnded = false;
  return (most, waits) => {
    if (rest === undefined) port.postMessage("start");
    rest ??= new Uint8Array();
    if (rest.length === 0 && !hasEnded) {
      while (waits && Atomics.load(counter, 0) === received) Atomics.wait(counter, 0, received);
      if (Atomics.load(counter, 0) !== received) {
        rest = receiveMessageOnPort(port)!.message as Uint8Array;
        hasEnded = rest.length === 0;
        ++received;
      }
    }
    const piece = rest.subarray(0, most);
    rest = rest.subarray(most);
    return piece;
  };
}
