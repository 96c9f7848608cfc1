/** Starts the page. */

import { render } from "preact";
import { followAddress, showRoute } from "./address";
import { acceptDrops } from "./choosing";
import { currentScreen, startController } from "./driver";
import { openDropped } from "./files";
import { drawWith } from "./frames";
import { listenForKeys } from "./keys";
import { sentenceFor } from "./notices";
import { preference } from "./preferences";
import { keepForOffline } from "./updates";
import { Page } from "./views/page";

const root = document.getElementById("page") ?? document.body;

function draw(): void {
  const screen = currentScreen();
  document.documentElement.lang = preference("lang");
  document.documentElement.dataset.theme = preference("theme");
  const focused = document.activeElement;
  showRoute(screen.route, () => render(<Page screen={screen} />, root));
  // When the control in use is taken away, the keyboard and a screen reader go on from what replaced it.
  if (!focused?.isConnected && document.activeElement === document.body)
    (root.querySelector<HTMLElement>(".mines, .slide") ?? root.querySelector("main"))?.focus({ preventScroll: true });
}

async function start(): Promise<void> {
  await startController();
  followAddress();
  listenForKeys();
  acceptDrops(openDropped);
  drawWith(draw);
  // Without a service worker the page still plays, only not offline.
  if (import.meta.env.PROD && "serviceWorker" in navigator) keepForOffline().catch(() => {});
}

start().catch((error: unknown) =>
  render(
    <p class="sheet problem" role="alert">
      {sentenceFor(error)}
    </p>,
    root,
  ),
);
