/** A tab holds a lock on each game that it plays, so no two tabs write one journal. */

import { endLease, hasLease, isLeased, takeLease } from "./leases";
import { PREFIX } from "./local";

const held = new Map<string, { granted: Promise<boolean>; letGo: () => Promise<unknown> }>();
/** It settles once every lock that was let go of is free. */
let lettingGo: Promise<unknown> = Promise.resolve();

/** False if another tab still has it after so many milliseconds. */
export function claim(key: string, patience = 0): Promise<boolean> {
  if (!navigator.locks) return hasLease(key) ? Promise.resolve(true) : takeLease(key, patience);
  const known = held.get(key);
  if (known) return known.granted;
  let [grant, free] = [(_isOurs: boolean): void => {}, (): void => {}];
  const granted = new Promise<boolean>((resolve) => (grant = resolve));
  const freed = new Promise<void>((resolve) => (free = resolve));
  const answer = (isOurs: boolean): Promise<void> | undefined => {
    if (!isOurs) held.delete(key);
    grant(isOurs);
    return isOurs ? freed : undefined;
  };
  const options = patience > 0 ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
  const gone = lettingGo
    .then(() => navigator.locks.request(PREFIX + key, options, (lock) => answer(lock !== null)))
    // Where locks are refused altogether, no other tab can have one.
    .catch((error: Error) => answer(error.name !== "TimeoutError"));
  const letGo = (): Promise<unknown> => {
    free();
    return gone;
  };
  held.set(key, { granted, letGo });
  return granted;
}

export function isHeld(key: string): boolean {
  return held.has(key) || hasLease(key);
}

export function release(key: string): void {
  lettingGo = Promise.all([lettingGo, held.get(key)?.letGo()]).then(() => {});
  held.delete(key);
  endLease(key);
}

/** Those of the keys that no tab holds. */
export async function unheld(keys: string[]): Promise<string[]> {
  if (!navigator.locks) return keys.filter((key) => !isLeased(key));
  await lettingGo;
  const locks = (await navigator.locks.query().catch(() => undefined))?.held ?? [];
  return keys.filter((key) => !locks.some(({ name }) => name === PREFIX + key));
}
