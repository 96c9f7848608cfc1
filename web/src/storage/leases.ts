/**
 * Locks for plain HTTP, where the browser has none. A tab writes its name and the time beside each journal that it
 * plays, and renews that. A tab that slept may find its lease taken, and it then never writes that journal again.
 */
import { forget, recall, remember } from "./local";

/** In milliseconds. A hidden tab's timers may run only once a minute. */
const [RENEWAL, LIFETIME, BETWEEN_TRIES] = [5000, 90_000, 100];

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const own = new Set<string>();
const lost = new Set<string>();
let onLost = (): void => {};

export function onLeaseLost(hear: () => void): void {
  onLost = hear;
}

function holder(key: string): [name: string, renewed: number] {
  const [name = "", renewed] = (recall(`lease.${key}`) ?? "").split(" ");
  return [name, Number(renewed) || 0];
}

function renew(key: string): void {
  remember(`lease.${key}`, `${tab} ${Date.now()}`);
}

export function isLeased(key: string): boolean {
  const [name, renewed] = holder(key);
  return name !== "" && Math.abs(Date.now() - renewed) < LIFETIME;
}

export function hasLease(key: string): boolean {
  return own.has(key);
}

/** False if another tab still has it after so many milliseconds. */
export async function takeLease(key: string, patience: number): Promise<boolean> {
  for (let waited = 0; isLeased(key) && holder(key)[0] !== tab; waited += BETWEEN_TRIES) {
    if (waited >= patience) return false;
    await new Promise((done) => setTimeout(done, BETWEEN_TRIES));
  }
  own.add(key);
  lost.delete(key);
  renew(key);
  return true;
}

export function endLease(key: string): void {
  if (own.delete(key) && holder(key)[0] === tab) forget(`lease.${key}`);
}

/** Whether another tab has taken over a journal that this one had. The page then starts from what is stored. */
export function isLeaseLost(key: string): boolean {
  if (own.has(key) && holder(key)[0] !== tab) {
    lost.add(key);
    own.delete(key);
    [...own].forEach(endLease);
    setTimeout(onLost);
  }
  return lost.has(key);
}

function renewAll(): void {
  for (const key of own) if (!isLeaseLost(key)) renew(key);
}

setInterval(renewAll, RENEWAL);
addEventListener("pageshow", renewAll);
// The lease runs out at once, and keeps its name in case the page comes back.
addEventListener("pagehide", () => {
  for (const key of own) if (holder(key)[0] === tab) remember(`lease.${key}`, `${tab} 0`);
});
