/** Starts the page. */

import { render } from "preact";
import { followAddress, showRoute } from "./address";
import { currentScreen, startController } from "./driver";
import { acceptDrops } from "./files";
import { drawWith } from "./frames";
import { listenForKeys } from "./keys";
import { sentenceFor } from "./notices";
import { preference } from "./preferences";
import { Page } from "./views/page";

const root = document.getElementById("page") ?? document.body;

function draw(): void {
  const screen = currentScreen();
  document.documentElement.lang = preference("lang");
  document.documentElement.dataset.theme = preference("theme");
  showRoute(screen.route, () => render(<Page screen={screen} />, root));
}

async function start(): Promise<void> {
  await startController();
  followAddress();
  listenForKeys();
  acceptDrops();
  drawWith(draw);
  // Without a service worker the page still plays, only not offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error: unknown) =>
  render(
    <p class="sheet problem" role="alert">
      {sentenceFor(error)}
    </p>,
    root,
  ),
);
