/** Asking the worker. */

import type { Answer, FileContents, Question } from "./generated/types";
import { preference, t } from "./preferences";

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
/** There is none after a failure, until the next question. */
let worker: Worker | undefined = hire();

function hire(): Worker {
  const hired = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const giveUp = (): void => {
    if (hired !== worker) return;
    hired.terminate();
    worker = undefined;
    const error = t(
      "코치를 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
      "The coach could not be loaded. Check the connection, and try again.",
    );
    for (const id of waiting.keys()) deliver({ id, error });
  };
  hired.onerror = giveUp;
  hired.onmessage = ({ data }: MessageEvent<Reply | "cannot start">) =>
    data === "cannot start" ? giveUp() : deliver(data);
  return hired;
}

function deliver(reply: Reply): void {
  const asker = waiting.get(reply.id);
  waiting.delete(reply.id);
  if (!asker?.signal?.aborted) asker?.settle(reply);
}

/** A worker cannot be interrupted, so one that is stuck on a question nobody wants is replaced. */
function clearTheWay(): void {
  const [first] = waiting.values();
  if (!first?.signal?.aborted || performance.now() - first.since < 2500) return;
  worker?.terminate();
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
  worker ??= hire();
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
