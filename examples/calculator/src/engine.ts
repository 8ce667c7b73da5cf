// A worker that answers one question at a time. Only the latest question counts.

import { unpack } from "./packing";
import type { Answers, FromWorker, Job, Question, ToWorker } from "./protocol";
import EngineWorker from "./worker?worker&inline";

declare const PACKED_ENGINE: string;

/** A new question waits this many milliseconds for an old one to end. Restarting the worker costs about as much. */
const PATIENCE = 100;

let compiled: Promise<WebAssembly.Module> | undefined;

export class Engine {
  #worker: Worker | undefined;
  #questions = 0;
  #running: Promise<unknown> | undefined;
  #abandon: (() => void) | undefined;

  constructor(private readonly onProgress?: (percent: number) => void) {}

  /** Returns nothing if the engine was stopped, or was asked another question before it answered. */
  async ask<J extends Job>(job: J, question: Question = {}): Promise<Answers[J] | undefined> {
    const number = ++this.#questions;
    compiled ??= unpack(PACKED_ENGINE).arrayBuffer().then(WebAssembly.compile);
    const module = await compiled;
    if (this.#abandon) await Promise.race([this.#running, new Promise((wake) => setTimeout(wake, PATIENCE))]);
    if (number !== this.#questions) return undefined;
    this.#interrupt();
    const running = this.#run<J>({ ...question, job, module });
    this.#running = running;
    const reply = await running;
    if (number !== this.#questions || !reply) return undefined;
    if ("Err" in reply) throw new Error(reply.Err);
    return reply.Ok;
  }

  stop(): void {
    this.#questions++;
    this.#interrupt();
  }

  #interrupt(): void {
    if (!this.#abandon) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon();
  }

  #run<J extends Job>(message: ToWorker): Promise<{ Ok: Answers[J] } | { Err: string } | undefined> {
    return new Promise((resolve) => {
      const end: typeof resolve = (reply) => {
        this.#abandon = undefined;
        resolve(reply);
      };
      this.#abandon = () => end(undefined);
      this.#worker ??= new EngineWorker();
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker<J>>) =>
        "percent" in data ? this.onProgress?.(data.percent) : end(data);
      this.#worker.onerror = () => end({ Err: "the browser would not start a worker" });
      this.#worker.postMessage(message);
    });
  }
}
