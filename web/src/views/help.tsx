import type { JSX } from "preact";
import { labels } from "../driver";
import type { Action, Screen } from "../generated/types";
import { isOnPage, LEFT_TO_BROWSER } from "../keys";
import { t } from "../language";
import { Dialog, showDialog } from "./dialog";
import { Facts, howToPlay } from "./speech";

/** What an action is called, and its keys on the page. */
export function describe(action: Action, screen?: Screen): { label: string; keys: string[] } {
  const [, label = "", keys = []] = labels(screen?.isSliding).actions.find(([own]) => own === action) ?? [];
  const own = screen?.labels.find(([renamed]) => renamed === action)?.[1];
  return { label: own ?? label, keys: keys.filter((key) => !LEFT_TO_BROWSER.includes(key)) };
}

function Help({ screen }: { screen: Screen }): JSX.Element {
  const { actions, help, route } = screen;
  const own: Action[] = route === "mines" ? ["flagMode", "help"] : ["help"];
  const keys = [...actions.filter((action) => isOnPage(action, route)), ...own].map((action) =>
    describe(action, screen),
  );
  return (
    <Dialog title={describe("help", screen).label}>
      {help.split("\n").map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}
      {["mines", "slide", "lesson"].includes(route) && <p>{howToPlay(screen)}</p>}
      <section class="keys" aria-label={t("keys")}>
        <Facts facts={keys.map(({ label, keys }) => ({ label, value: keys.join("\u2003"), meaning: "" }))} />
      </section>
    </Dialog>
  );
}

export function showHelp(): void {
  showDialog((screen) => <Help screen={screen} />);
}
