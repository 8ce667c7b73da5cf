// Calls the WebAssembly of ../engine, away from the page's own thread.

import type { ToWorker } from "./protocol";

type Exports = { memory: WebAssembly.Memory; buffer(length: number): number; answer(requestLength: number): number };

let exports: Exports | undefined;

async function answer({ module, file = new Blob(), ...request }: ToWorker): Promise<unknown> {
  const page = { progress: (percent: number): void => postMessage({ percent }) };
  exports ??= new WebAssembly.Instance(module, { page }).exports as Exports;
  const { memory, buffer, answer } = exports;
  const bytes = (length: number): Uint8Array => {
    // This call may grow the memory, so it comes first.
    const start = buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  };
  const head = new TextEncoder().encode(JSON.stringify(request));
  const tail = new Uint8Array(file.size > 0 ? await file.arrayBuffer() : []);
  const input = bytes(head.length + tail.length);
  input.set(head);
  input.set(tail, head.length);
  return JSON.parse(new TextDecoder().decode(bytes(answer(head.length))));
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    postMessage(await answer(data));
  } catch (error) {
    // A module that has trapped may be in a bad state, so the next question starts a new one.
    exports = undefined;
    postMessage({ Err: String(error) });
  }
};
