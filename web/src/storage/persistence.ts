/** Browsers may clear a site's storage, and Safari does after seven days without a visit. */

import { redraw } from "../frames";
import { t } from "../language";
import { notify } from "../notices";
import { recall, remember } from "./local";

/** With fewer games than this there is too little at stake to interrupt for. */
const WORTH_A_NOTICE = 10;

let asked: Promise<boolean> | undefined;

export let isPersistent = false;

function notePersistence(isGranted: boolean | undefined): void {
  isPersistent ||= isGranted ?? false;
  redraw();
}

navigator.storage?.persisted?.().then(notePersistence, () => {});

export function backupAdvice(): string {
  return t("browser-may-clear-games");
}

/** Asks once a visit. If the browser refuses, the player is told once ever, and Progress goes on saying so. */
export async function askToPersist(games: number): Promise<void> {
  asked ??= navigator.storage?.persist?.().catch(() => false);
  notePersistence(await asked);
  if (isPersistent || games < WORTH_A_NOTICE || recall("advisedBackup")) return;
  remember("advisedBackup", "yes");
  notify(backupAdvice());
}
