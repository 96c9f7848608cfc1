/** Running tasks in the worker, one at a time, so that one which is cancelled while it waits never starts. */

import { t } from "./language";
import type { Solver } from "./worker";
import { Helper } from "./workers";

interface Job {
  task: object;
  resolve: (answer: unknown) => void;
  reject: (error: unknown) => void;
}

/** A worker cannot be interrupted. It gets this many milliseconds to finish unwanted work before it is replaced. */
const GRACE = 2500;

/** By ticket, the oldest first. */
const jobs = new Map<number, Job>();
let running: { ticket: number; since: number } | undefined;
/** There is none after a failure, until the next task. */
let solver: Helper<Solver> | undefined;

/** The worker loads the solvers as it starts, so that a first hint does not wait for them. */
export function startCoach(): Helper<Solver> {
  solver ??= new Helper(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), () =>
    t("coach-could-not-loaded"),
  );
  return solver;
}

function dismiss(): void {
  solver?.stop();
  [solver, running] = [undefined, undefined];
}

async function startNext(): Promise<void> {
  const [next] = jobs;
  if (running || !next) return;
  const [ticket, job] = next;
  running = { ticket, since: performance.now() };
  try {
    const answer = await startCoach().ask((api) => api.run(job.task));
    if (jobs.get(ticket) === job) job.resolve(JSON.parse(answer));
  } catch (error) {
    // After an error its memory may be spent, so the next task gets a new worker.
    dismiss();
    if (jobs.get(ticket) === job) job.reject(error);
  }
  if (jobs.get(ticket) === job) jobs.delete(ticket);
  running = undefined;
  void startNext();
}

/** The promise never settles if the task is cancelled. */
export function think(ticket: number, task: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    jobs.set(ticket, { task, resolve, reject });
    void startNext();
  });
}

export function cancel(ticket: number): void {
  jobs.delete(ticket);
  const unwanted = running;
  if (unwanted?.ticket !== ticket) return;
  const replaceIfStuck = (): void => {
    if (running !== unwanted) return;
    dismiss();
    void startNext();
  };
  setTimeout(replaceIfStuck, unwanted.since + GRACE - performance.now());
}

export function cancelAll(): void {
  jobs.clear();
  dismiss();
}
