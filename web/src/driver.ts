/** Carries commands to the controller, which holds every rule, and carries out its effects. */

import { cancel, cancelAll, think } from "./coach";
import { download } from "./dom";
import { redraw } from "./frames";
import init, { Page } from "./generated/engine";
import type { Action, Command, Effect, Input, Labels, Screen, Setting, System, Unsaved } from "./generated/types";
import { fetchLanguage, language, speak, t, translated } from "./language";
import { complain, sentenceFor } from "./notices";
import { operateSocket, servedFrom } from "./socket";
import { onLeaseLost } from "./storage/leases";
import { recall, remember } from "./storage/local";
import { memory, onRemembered } from "./storage/memory";
import { change, save } from "./storage/playing";
import { run } from "./storage/requests";
import { openDialog } from "./views/dialog";
import { shareAddress, shareChallenge, shareLink } from "./views/share";

/** How many milliseconds pass before storage that has refused a game is tried again. */
const BETWEEN_TRIES = 1000;
/** A fault that comes back so often would come back for ever. */
const MOST_RESTARTS = 3;

let page: Page;
let restarts = 0;
let alarm: ReturnType<typeof setTimeout> | undefined;
/** What the controller last heard of the games in progress that cannot be written. */
let knownTrouble = "null";
let nextTry: ReturnType<typeof setTimeout> | undefined;
/** By language and kind of board. They hold until a setting changes. */
const knownLabels = new Map<string, Labels>();

function makeController(): void {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  [page, knownTrouble] = [new Page(seed, JSON.stringify(memory())), "null"];
}

export async function startController(): Promise<void> {
  // The engine will say which language is wanted. This guess lets the two load side by side.
  await Promise.all([init(), fetchLanguage(recall("language") ?? recall("lang") ?? "")]);
  makeController();
  await speak(setting("language"));
  onRemembered((key, value) => {
    tell({ remembered: { key, value } });
    followSettings();
  });
  addEventListener("beforeunload", (event) => {
    tellIfSaving();
    if (page.would_lose()) event.preventDefault();
  });
  document.addEventListener("visibilitychange", tellIfSeen);
  addEventListener("pageshow", tellIfSeen);
  addEventListener("pagehide", () => tell({ seen: false }));
  onLeaseLost(startAfresh);
  introduce();
}

/** After a panic, a new controller takes the games up from their journals, which have every move. */
function restart(panic: unknown): void {
  if (!(panic instanceof Error) || restarts++ >= MOST_RESTARTS) throw panic;
  console.error(panic);
  startAfresh();
  complain(panic);
}

function startAfresh(): void {
  cancelAll();
  operateSocket("close", () => {});
  makeController();
  introduce();
  send({ visit: location.hash.slice(1) });
}

/** What a new controller needs to know of the page. */
function introduce(): void {
  tellIfSeen();
  const served = servedFrom();
  if (served) tell({ served });
}

/** The clock runs only while the board is in view. */
export function tellIfSeen(): void {
  tell({ seen: !document.hidden && !openDialog });
}

export function send(command: Command): void {
  clearTimeout(alarm);
  const date = new Date();
  let effects: Effect[] = [];
  try {
    effects = JSON.parse(
      page.handle(JSON.stringify(command), performance.now(), date.getTime(), -date.getTimezoneOffset()),
    );
  } catch (error) {
    restart(error);
  }
  effects.forEach(perform);
  tellIfSaving();
  redraw();
}

export function sendInput(input: Input): void {
  send({ input });
}

function tell(system: System): void {
  send({ system });
}

function tellIfSaving(): void {
  const saving = save();
  clearTimeout(nextTry);
  if (saving) nextTry = setTimeout(tellIfSaving, BETWEEN_TRIES);
  if (JSON.stringify(saving) === knownTrouble) return;
  knownTrouble = JSON.stringify(saving);
  tell({ saving });
}

function perform(effect: Effect): void {
  if ("think" in effect) {
    const { ticket, task } = effect.think;
    reply(
      ticket,
      think(ticket, task).then((answer) => ({ answer: { ticket, answer } })),
    );
  } else if ("store" in effect) {
    const { ticket, request } = effect.store;
    reply(
      ticket,
      run(request).then((reply) => ({ stored: { ticket, reply } })),
    );
  } else if ("saveSetting" in effect) {
    remember(effect.saveSetting.name, effect.saveSetting.value);
    followSettings();
  } else if ("cancel" in effect) cancel(effect.cancel);
  else if ("journal" in effect) change(effect.journal.key, effect.journal.change);
  else if ("remember" in effect) remember(effect.remember.key, effect.remember.value, effect.remember.isForTab);
  else if ("share" in effect) void shareAddress(`board=${effect.share}`);
  else if ("shareLink" in effect) void shareLink(effect.shareLink, t("link-copied"));
  else if ("sharePosition" in effect) void shareAddress(effect.sharePosition);
  else if ("shareChallenge" in effect)
    void shareChallenge(translated(effect.shareChallenge.said), effect.shareChallenge.code);
  else if ("socket" in effect) operateSocket(effect.socket, (socket) => tell({ socket }));
  else if ("saveFile" in effect) download(effect.saveFile.name, effect.saveFile.text);
  else alarm = setTimeout(() => tell("tick"), effect.wake);
}

/** A ticket means nothing to any controller but the one that gave it. */
function reply(ticket: number, coming: Promise<System>): void {
  const asker = page;
  const failed = (error: unknown): System => ({ failed: { ticket, cause: sentenceFor(error) } });
  void coming.catch(failed).then((news) => asker === page && tell(news));
}

function followSettings(): void {
  knownLabels.clear();
  speak(setting("language")).catch(complain);
}

export function currentScreen(): Screen {
  try {
    return translated(JSON.parse(page.screen()));
  } catch (error) {
    restart(error);
    return currentScreen();
  }
}

export function unsaved(): Unsaved {
  return JSON.parse(page.unsaved());
}

/** The name of a setting's value. */
export function setting(name: Setting): string {
  return page.setting(name) ?? "";
}

/** What a key does now, by its name in the key table. */
export function actionOf(key: string): Action | null {
  return JSON.parse(page.action(key));
}

/** Gives why the key is refused, if it is. */
export function bindKey(action: Action, key: string): string | undefined {
  const refusal: string | null = translated(JSON.parse(page.bind(JSON.stringify(action), key)));
  tell("tick");
  return refusal ?? undefined;
}

export function settingsForBackup(): [string, string][] {
  return JSON.parse(page.settings_for_backup());
}

/** Takes each setting that the player has not chosen here, and gives how many that was. */
export function restoreSettings(backedUp: [string, string][]): number {
  const count = page.restore_settings(JSON.stringify(backedUp));
  tell("tick");
  return count;
}

export function labels(isSliding = false): Labels {
  const known: Labels = knownLabels.get(language + isSliding) ?? translated(JSON.parse(page.labels(isSliding)));
  knownLabels.set(language + isSliding, known);
  return known;
}
