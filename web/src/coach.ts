/** Running tasks in the worker, one at a time, so that one which is cancelled while it waits never starts. */

import type { Answer, Task } from "./generated/types";
import { t } from "./preferences";

export type Reply = { json: string } | { error: string } | "cannot start";

interface Job {
  task: Task;
  resolve: (answer: Answer) => void;
  reject: (error: string) => void;
}

/** A worker cannot be interrupted. It gets this many milliseconds to finish unwanted work before it is replaced. */
const GRACE = 2500;

/** By ticket, the oldest first. */
const jobs = new Map<number, Job>();
let running: { ticket: number; since: number } | undefined;
/** There is none after a failure, until the next task. */
let worker: Worker | undefined = hire();

function hire(): Worker {
  const hired = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  hired.onerror = () => hired === worker && hear("cannot start");
  hired.onmessage = ({ data }: MessageEvent<Reply>) => hired === worker && hear(data);
  return hired;
}

function dismiss(): void {
  worker?.terminate();
  [worker, running] = [undefined, undefined];
}

function hear(reply: Reply): void {
  const ticket = running?.ticket ?? 0;
  const job = jobs.get(ticket);
  jobs.delete(ticket);
  running = undefined;
  if (reply !== "cannot start" && "json" in reply) {
    job?.resolve(JSON.parse(reply.json));
  } else {
    // After an error its memory may be spent, so the next task gets a new worker.
    dismiss();
    job?.reject(reply === "cannot start" ? notLoaded() : reply.error);
  }
  startNext();
}

function notLoaded(): string {
  return t(
    "코치를 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
    "The coach could not be loaded. Check the connection, and try again.",
  );
}

function startNext(): void {
  const [next] = jobs;
  if (running || !next) return;
  running = { ticket: next[0], since: performance.now() };
  worker ??= hire();
  worker.postMessage(JSON.stringify(next[1].task));
}

/** The promise never settles if the task is cancelled. */
export function think(ticket: number, task: Task): Promise<Answer> {
  return new Promise((resolve, reject) => {
    jobs.set(ticket, { task, resolve, reject });
    startNext();
  });
}

export function cancel(ticket: number): void {
  jobs.delete(ticket);
  if (running?.ticket !== ticket) return;
  const replaceIfStuck = (): void => {
    if (running?.ticket !== ticket) return;
    dismiss();
    startNext();
  };
  setTimeout(replaceIfStuck, running.since + GRACE - performance.now());
}
