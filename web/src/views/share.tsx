/** Handing the player a link. */
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { redraw } from "../frames";
import { t } from "../language";
import { notify } from "../notices";
import { Dialog, showDialog } from "./dialog";

/** A longer link makes a code too fine for a phone's camera. */
const LONGEST_IN_QR = 1200;

let copied = "";

function noteCopied(link: string): void {
  copied = link;
  redraw();
}

export function linkTo(address: string): string {
  return `${location.href.split("#")[0]}#${address}`;
}

/** False where the browser has no clipboard for the page, as over plain HTTP, or refuses it. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function shareLink(link: string, news: string): Promise<void> {
  if (await copy(link)) return notify(news, true);
  showDialog(() => (
    <Dialog title={t("share-title")}>
      <LinkBox link={link} />
    </Dialog>
  ));
}

export function shareAddress(address: string): Promise<void> {
  return shareLink(linkTo(address), t("link-board-copied"));
}

/** The controller's panel has the link too, for where this fails. */
export async function shareChallenge(said: string, code: string): Promise<void> {
  const link = linkTo(`challenge=${code}`);
  if (await copy(`${said} ${link}`)) noteCopied(link);
}

function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** A link to copy, to send with the system's own menu, or to scan. */
export function LinkBox({ link, said }: { link: string; said?: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const qrCode = useMemo(() => link.length <= LONGEST_IN_QR && <QrCode link={link} />, [link]);
  const copyIt = async (): Promise<void> => {
    // The older way works without HTTPS. If it fails too, the link stays selected.
    field.current?.select();
    if (document.execCommand("copy") || (await copy(link))) noteCopied(link);
  };
  return (
    <div class="link-box">
      <div class="row">
        <input ref={field} value={link} readOnly aria-label={t("link")} />
        <button type="button" class="primary" aria-live="polite" onClick={copyIt}>
          {copied === link ? t("copied") : t("copy")}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ text: said ?? "", url: link }).catch(() => {})}>
            {t("send-link")}
          </button>
        )}
      </div>
      {qrCode}
    </div>
  );
}
