/** Carries commands to the controller, which holds every rule, and carries out its effects. */

import { cancel, think } from "./coach";
import { redraw } from "./frames";
import init, { Page } from "./generated/engine";
import type { Action, Answer, Command, Effect, Labels, Screen, Unsaved } from "./generated/types";
import { sentenceFor } from "./notices";
import { prefer, preference } from "./preferences";
import { run } from "./storage/errands";
import { remember } from "./storage/local";
import { memory, onRemembered } from "./storage/memory";
import { change, save } from "./storage/playing";
import { openDialog } from "./views/dialog";
import { shareAddress, shareResult } from "./views/share";

/** How many milliseconds pass before storage that has refused a game is tried again. */
const BETWEEN_TRIES = 1000;

let page: Page;
let alarm: ReturnType<typeof setTimeout> | undefined;
/** What the controller last heard of the games in progress that cannot be written. */
let knownTrouble = "null";
let nextTry: ReturnType<typeof setTimeout> | undefined;
/** The player's own keys as the controller last heard them, and the labels that were made since. */
let ownKeys = "";
const knownLabels = new Map<string, Labels>();

export async function startController(): Promise<void> {
  await init();
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  page = new Page(seed, JSON.stringify(memory()));
  onRemembered((key, value) => send({ remembered: { key, value } }));
  addEventListener("beforeunload", (event) => {
    tellIfSaving();
    if (page.would_lose()) event.preventDefault();
  });
  document.addEventListener("visibilitychange", tellIfSeen);
  addEventListener("pageshow", tellIfSeen);
  addEventListener("pagehide", () => send({ seen: false }));
  tellIfSeen();
}

/** The clock runs only while the board is in view. */
export function tellIfSeen(): void {
  send({ seen: !document.hidden && !openDialog });
}

export function send(command: Command): void {
  clearTimeout(alarm);
  const date = new Date();
  const effects: Effect[] = JSON.parse(
    page.handle(JSON.stringify(command), performance.now(), date.getTime(), -date.getTimezoneOffset()),
  );
  effects.forEach(perform);
  tellIfSaving();
  redraw();
}

function tellIfSaving(): void {
  const saving = save();
  clearTimeout(nextTry);
  if (saving) nextTry = setTimeout(tellIfSaving, BETWEEN_TRIES);
  if (JSON.stringify(saving) === knownTrouble) return;
  knownTrouble = JSON.stringify(saving);
  send({ saving });
}

export function unsaved(): Unsaved {
  return JSON.parse(page.unsaved());
}

function perform(effect: Effect): void {
  if ("think" in effect) reply(effect.think.ticket, think(effect.think.ticket, effect.think.task));
  else if ("cancel" in effect) cancel(effect.cancel);
  else if ("store" in effect) reply(effect.store.ticket, run(effect.store.errand));
  else if ("journal" in effect) change(effect.journal.key, effect.journal.change);
  else if ("remember" in effect) remember(effect.remember.key, effect.remember.value, effect.remember.isForTab);
  else if ("share" in effect) void shareAddress(`board=${effect.share}`);
  else if ("sharePosition" in effect) void shareAddress(effect.sharePosition);
  else if ("shareResult" in effect) void shareResult(effect.shareResult.said, effect.shareResult.code);
  else alarm = setTimeout(() => send("tick"), effect.wake);
}

function reply(ticket: number, coming: Promise<Answer>): void {
  const deliver = (answer: Answer): void => send({ answer: { ticket, answer } });
  coming.then(deliver).catch((error: unknown) => deliver({ failed: sentenceFor(error) }));
}

export function currentScreen(): Screen {
  return JSON.parse(page.screen(preference("lang")));
}

/** Switches one of the controller's options, which it hears of as it would from another tab. */
export function setOption(key: string, value: string): void {
  remember(key, value);
  send({ remembered: { key, value } });
}

/** Any tab may have changed them. */
function followKeys(): void {
  if (ownKeys === preference("keys")) return;
  ownKeys = preference("keys");
  page.use_keys(ownKeys);
  knownLabels.clear();
}

/** What a key does now, by its name in the key table. */
export function actionOf(key: string): Action | null {
  followKeys();
  return JSON.parse(page.action(key));
}

/** Throws a sentence if the key is refused. */
export function bindKey(action: Action, key: string): void {
  followKeys();
  prefer("keys", page.bind(JSON.stringify(action), key, preference("lang")));
}

export function keysForBackup(): [string, string][] {
  followKeys();
  return JSON.parse(page.keys_for_backup());
}

/** Takes keys from a backup's settings, and gives how many actions got some. */
export function restoreKeys(settings: [string, string][]): number {
  followKeys();
  const [keys, count]: [string, number] = JSON.parse(page.restore_keys(JSON.stringify(settings)));
  if (count > 0) prefer("keys", keys);
  return count;
}

export function labels(isSliding = false): Labels {
  followKeys();
  const lang = preference("lang");
  const known: Labels = knownLabels.get(lang + isSliding) ?? JSON.parse(page.labels(lang, isSliding));
  knownLabels.set(lang + isSliding, known);
  return known;
}
