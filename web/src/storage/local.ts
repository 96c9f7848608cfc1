/** Small values, written at once. Where the browser refuses them, they last as long as the page. */

export const PREFIX = "binkan.";

/** What was refused, the oldest first. */
const unsaved = new Map<string, { value: string; isForThisTab: boolean }>();

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function place(isForThisTab: boolean): Storage {
  return isForThisTab ? sessionStorage : localStorage;
}

export function recall(key: string, isForThisTab = false): string | undefined {
  return unsaved.get(key)?.value ?? attempt(() => place(isForThisTab).getItem(PREFIX + key)) ?? undefined;
}

/** False if the browser refused it. */
export function remember(key: string, value: string, isForThisTab = false): boolean {
  unsaved.set(key, { value, isForThisTab });
  attempt(() => {
    place(isForThisTab).setItem(PREFIX + key, value);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

export function retryRefused(): void {
  for (const [key, { value, isForThisTab }] of unsaved) remember(key, value, isForThisTab);
}

/** The keys whose values the browser has refused. */
export function refused(): string[] {
  return [...unsaved.keys()];
}

export function forget(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysUnder(start: string, isForThisTab = false): string[] {
  const stored = (attempt(() => Object.keys(place(isForThisTab))) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}
