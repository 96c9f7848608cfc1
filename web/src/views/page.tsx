/** The frame of the page, and which layout is in it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { labels } from "../driver";

import type { Screen } from "../generated/types";
import { language, t } from "../language";
import { dismiss, type Notice, notices } from "../notices";
import { choose } from "../settings";
import { Status } from "./controls";
import { leaveFocus, openDialog } from "./dialog";
import { FormDialog } from "./form";
import { showHelp } from "./help";
import { Icon, type IconName, Tool } from "./icons";
import { Menus } from "./menus";
import { PanelDialog } from "./panel";
import { Progress } from "./progress";
import { showSettings } from "./settings";
import { LinkBox } from "./share";
import { Speech } from "./speech";
import { BoardScreen } from "./stage";

export function Page({ screen }: { screen: Screen }): JSX.Element {
  return (
    <>
      <Header screen={screen} />
      <main tabIndex={-1} aria-label={screen.title}>
        <Content screen={screen} />
      </main>
      <div class="notices" role="alert">
        {screen.notSaving && <Unsaved key={screen.notSaving} warning={screen.notSaving} />}
        {notices.map((notice) => (
          <Toast key={notice} notice={notice} />
        ))}
      </div>
      {dialogOver(screen)}
    </>
  );
}

function dialogOver(screen: Screen): JSX.Element | undefined {
  if (screen.form) return <FormDialog form={screen.form} />;
  return screen.panel ? <PanelDialog panel={screen.panel} /> : openDialog?.(screen);
}

function Content({ screen }: { screen: Screen }): JSX.Element {
  if (screen.records) return <Progress screen={screen} records={screen.records} />;
  if (screen.layout === "board") return <BoardScreen key={screen.route} screen={screen} />;
  return (
    <div class="sheet" data-route={screen.route}>
      {["contest", "room"].includes(screen.route) && <Status screen={screen} />}
      <Menus menus={screen.menus} only={["picker"]} />
      <Speech screen={screen} />
      <Menus menus={screen.menus.filter(({ kind }) => kind !== "picker")} />
      {screen.invitation && <LinkBox link={screen.invitation} />}
      {screen.route === "daily" && <p class="quiet key">{screen.help}</p>}
    </div>
  );
}

function Header({ screen: { place, route, layout, editor } }: { screen: Screen }): JSX.Element {
  // A board that has its own way back needs no tabs on a phone.
  const isInner = layout === "board" && route !== place && !editor;
  return (
    <header class={isInner ? "inner" : undefined}>
      <h1>
        <img src="icon.svg" alt="" />
        {t("binkan")}
      </h1>
      <nav>
        {labels().places.map(([route, label]) => (
          <a key={route} href={`#${route}`} aria-current={route === place && "page"}>
            <Icon name={route as IconName} />
            {label}
          </a>
        ))}
      </nav>
      <div class="switches">
        <Languages />
        <div onMouseDownCapture={leaveFocus}>
          <Tool icon="help" label={t("help")} look="bare wide-only" onClick={showHelp} />
          <Tool icon="settings" label={t("settings")} look="bare" onClick={showSettings} />
        </div>
      </div>
    </header>
  );
}

/** Each is named in itself, for a player who cannot read the one on screen. */
function Languages(): JSX.Element {
  return (
    <select
      class="languages wide-only"
      aria-label={t("language")}
      value={language}
      onChange={({ currentTarget }) => choose("language", currentTarget.value)}
      // After a click the list keeps the focus, but the keys are still meant for the board.
      onPointerDown={({ currentTarget }) => currentTarget.toggleAttribute("data-clicked", true)}
      onBlur={({ currentTarget }) => currentTarget.removeAttribute("data-clicked")}
    >
      {labels().languages.map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Closing it lasts until saving has worked again. */
function Unsaved({ warning }: { warning: string }): JSX.Element | false {
  const [isClosed, setClosed] = useState(false);
  return (
    !isClosed && (
      <div class="notice">
        <p>{warning}</p>
        <button type="button" onClick={() => setClosed(true)}>
          {t("close")}
        </button>
      </div>
    )
  );
}

function Toast({ notice }: { notice: Notice }): JSX.Element {
  const accept = (): void => {
    dismiss(notice);
    notice.offered?.run();
  };
  return (
    <div class="notice">
      <p>{notice.message}</p>
      {notice.offered && (
        <button type="button" onClick={accept}>
          {notice.offered.label}
        </button>
      )}
      <button type="button" onClick={() => dismiss(notice)}>
        {t("close")}
      </button>
    </div>
  );
}
