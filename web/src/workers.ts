/** Calling a worker as if it were an object. */

import { type Remote, wrap } from "comlink";
import { t } from "./language";

/** What a worker throws when its module cannot be loaded. */
export type NotLoaded = "not loaded";

export class Helper<Api> {
  private readonly api: Remote<Api>;
  private readonly broken: Promise<never>;

  /** `notLoaded` gives the sentence for a worker whose script or module cannot be loaded. */
  constructor(
    private readonly worker: Worker,
    private readonly notLoaded: () => string,
  ) {
    this.api = wrap<Api>(worker);
    this.broken = new Promise((_, reject) => (worker.onerror = () => reject("not loaded" satisfies NotLoaded)));
    this.broken.catch(() => {});
  }

  ask<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return Promise.race([this.broken, call(this.api)]).catch((error: unknown) => {
      throw error === ("not loaded" satisfies NotLoaded) ? this.notLoaded() : error;
    });
  }

  stop(): void {
    this.worker.terminate();
  }
}

/** A worker that reads files is used once, which frees its memory. */
export function askReader<Api, T>(worker: Worker, call: (api: Remote<Api>) => Promise<T>): Promise<T> {
  const reader = new Helper<Api>(worker, () => t("part-reads-files-could"));
  return reader.ask(call).finally(() => reader.stop());
}
