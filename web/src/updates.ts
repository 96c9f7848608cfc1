/** Keeping the page for offline use, and moving to a new version when the player agrees. */
import { t } from "./language";
import { offer } from "./notices";

/** A tab that stays open looks for a new version when it comes into view, at most this often. */
const BETWEEN_CHECKS = 60_000;

function offerUpdate(worker: ServiceWorker): void {
  offer(t("new-version-binkan-ready"), t("update"), () => {
    if (worker.state !== "installed") return location.reload();
    worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
    worker.postMessage("take over");
  });
}

export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  const offerIfWaiting = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) offerUpdate(registration.waiting);
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < BETWEEN_CHECKS) return;
    checkedAt = Date.now();
    registration.update().catch(() => {});
  });
}
