/** Starts the page. */

import { render } from "preact";
import { followAddress, showRoute } from "./address";
import { acceptDrops } from "./choosing";
import { startCoach } from "./coach";
import { ignoreStrayTaps } from "./double-taps";
import { currentScreen, startController } from "./driver";
import { openDropped } from "./files";
import { drawWith } from "./frames";
import { listenForKeys } from "./keys";
import { language, t } from "./language";
import { forgetScreenshot } from "./screenshots";
import { hasMotion, isOn, theme } from "./settings";
import { allowSound } from "./sounds";
import { keepForOffline } from "./updates";
import { Page } from "./views/page";

const root = document.getElementById("page") ?? document.body;

function draw(): void {
  const screen = currentScreen();
  // Setting it restyles every element, even when it is the same.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme();
  document.documentElement.toggleAttribute("data-motion", hasMotion());
  const title = `${screen.title} · ${t("binkan")}`;
  if (document.title !== title) document.title = title;
  const focused = document.activeElement;
  if (screen.place !== "analysis") forgetScreenshot();
  showRoute(screen.route, screen.address ?? screen.route, () => render(<Page screen={screen} />, root));
  // When the control in use is taken away, the keyboard and a screen reader go on from what replaced it.
  if (!focused?.isConnected && document.activeElement === document.body)
    (root.querySelector<HTMLElement>(".mines, .slide") ?? root.querySelector("main"))?.focus({ preventScroll: true });
}

async function start(): Promise<void> {
  await startController();
  // The solvers load once the game's own module has come, and while the first screen is drawn.
  startCoach();
  followAddress();
  listenForKeys();
  ignoreStrayTaps();
  acceptDrops(openDropped);
  for (const event of ["pointerup", "keydown", "change"]) addEventListener(event, () => isOn("sound") && allowSound());
  drawWith(draw);
  // Without a service worker the page still plays, only not offline.
  if (import.meta.env.PROD && "serviceWorker" in navigator) keepForOffline().catch(() => {});
}

// With no engine there are no sentences, so the document has its own.
start().catch((error: unknown) => {
  const failure = document.querySelector<HTMLTemplateElement>("#failure")?.content;
  failure?.firstElementChild?.append(` (${error})`);
  root.replaceChildren(failure ?? "");
});
