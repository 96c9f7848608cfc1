import { notify } from "../notices";
import { t } from "../preferences";
import { Dialog, showDialog } from "./dialog";

function sayCopied(): void {
  notify(t("이 판의 링크를 복사했습니다.", "The link to this board was copied."), true);
}

/** The older way to copy, which works without HTTPS. If it fails, the link stays selected. */
function copySelected(form: HTMLFormElement): void {
  form.querySelector("input")?.select();
  if (!document.execCommand("copy")) return;
  showDialog(undefined);
  sayCopied();
}

export async function share(code: string): Promise<void> {
  const link = `${location.href.split("#")[0]}#board=${code}`;
  try {
    await navigator.clipboard.writeText(link);
    sayCopied();
  } catch {
    showDialog(() => (
      <Dialog title={t("판 공유", "Share this board")} submit={{ label: t("복사", "Copy"), run: copySelected }}>
        <label class="field">
          <span>{t("링크", "Link")}</span>
          <input value={link} readOnly />
        </label>
      </Dialog>
    ));
  }
}
