/** Asking the worker. */

import type { Answer, FileContents, Question } from "./generated/types";
import { preference } from "./preferences";

export interface Request {
  id: number;
  lang: string;
  body: Question | { bytes: Uint8Array; extension: string };
}

export type Reply = { id: number; json: string } | { id: number; error: string };

interface Waiting {
  request: Request;
  since: number;
  signal: AbortSignal | undefined;
  settle: (reply: Reply) => void;
}

const waiting = new Map<number, Waiting>();
let lastId = 0;
let worker = hire();

function hire(): Worker {
  const hired = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  hired.onmessage = ({ data }: MessageEvent<Reply>) => {
    const asker = waiting.get(data.id);
    waiting.delete(data.id);
    if (!asker?.signal?.aborted) asker?.settle(data);
  };
  return hired;
}

/** A worker cannot be interrupted, so one that is stuck on a question nobody wants is replaced. */
function clearTheWay(): void {
  const [first] = waiting.values();
  if (!first?.signal?.aborted || performance.now() - first.since < 2500) return;
  worker.terminate();
  worker = hire();
  for (const [id, { request, signal }] of waiting) {
    if (signal?.aborted) waiting.delete(id);
    else worker.postMessage(request);
  }
}

/** The promise never settles once the signal is aborted, so an answer for a position that was left is dropped. */
function send<T>(body: Request["body"], signal?: AbortSignal): Promise<T> {
  const request = { id: ++lastId, lang: preference("lang"), body };
  const watch = setInterval(() => (waiting.has(request.id) ? clearTheWay() : clearInterval(watch)), 500);
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply): void => ("json" in reply ? resolve(JSON.parse(reply.json)) : reject(reply.error));
    waiting.set(request.id, { request, since: performance.now(), signal, settle });
  });
}

type Answers = { [A in Answer as keyof A]: A[keyof A] };

export async function ask<K extends Question["type"]>(
  question: Question & { type: K },
  signal: AbortSignal,
): Promise<Answers[K]> {
  return (await send<Answers>(question, signal))[question.type as K];
}

export function readFile(bytes: Uint8Array, extension: string): Promise<FileContents> {
  return send({ bytes, extension });
}

/** Signals of which only the newest is not aborted. */
export class Latest {
  private controller = new AbortController();

  constructor(whole: AbortSignal) {
    whole.addEventListener("abort", () => this.controller.abort());
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  renew(): AbortSignal {
    this.controller.abort();
    this.controller = new AbortController();
    return this.signal;
  }
}
