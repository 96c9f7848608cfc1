import type { Text } from "../generated/types";
import { notify } from "../notices";
import { t } from "../preferences";
import { Dialog, showDialog } from "./dialog";

interface Wording {
  title: string;
  label: string;
  copied: string;
}

async function share(text: string, { title, label, copied }: Wording): Promise<void> {
  // The older way to copy, which works without HTTPS. If it fails, the text stays selected.
  const copySelected = (form: HTMLFormElement): void => {
    form.querySelector("input")?.select();
    if (!document.execCommand("copy")) return;
    showDialog(undefined);
    notify(copied, true);
  };
  try {
    await navigator.clipboard.writeText(text);
    notify(copied, true);
  } catch {
    showDialog(() => (
      <Dialog title={title} submit={{ label: t("복사", "Copy"), run: copySelected }}>
        <label class="field">
          <span>{label}</span>
          <input value={text} readOnly />
        </label>
      </Dialog>
    ));
  }
}

function link(address: string): string {
  return `${location.href.split("#")[0]}#${address}`;
}

export function shareAddress(address: string): Promise<void> {
  return share(link(address), {
    title: t("판 공유", "Share this board"),
    label: t("링크", "Link"),
    copied: t("이 판의 링크를 복사했습니다.", "The link to this board was copied."),
  });
}

export function shareResult({ korean, english }: Text, code: string): Promise<void> {
  return share(`${t(korean, english)} ${link(`board=${code}`)}`, {
    title: t("결과 공유", "Share the result"),
    label: t("결과", "Result"),
    copied: t("결과를 복사했습니다.", "Your result was copied."),
  });
}
