/** Browsers may clear a site's storage, and Safari does after seven days without a visit. */

import { redraw } from "../frames";
import { notify } from "../notices";
import { t } from "../preferences";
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
  return t(
    "이 브라우저는 한동안 방문하지 않은 사이트의 데이터를 지울 수 있습니다. '내 실력' 화면의 내보내기로 가끔 백업해 두세요.",
    "This browser may clear your games if you stay away for a while. Make a backup now and then, with Export under Progress.",
  );
}

/** Asks once a visit. If the browser refuses, the player is told once ever, and Progress goes on saying so. */
export async function askToPersist(games: number): Promise<void> {
  asked ??= navigator.storage?.persist?.().catch(() => false);
  notePersistence(await asked);
  if (isPersistent || games < WORTH_A_NOTICE || recall("advisedBackup")) return;
  remember("advisedBackup", "yes");
  notify(backupAdvice());
}
