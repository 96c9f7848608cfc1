import { t } from "../language";
import { notify } from "../notices";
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
      <Dialog title={title} submit={{ label: t("copy"), run: copySelected }}>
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
    title: t("share-this-board"),
    label: t("link"),
    copied: t("link-board-copied"),
  });
}

export function shareResult(said: string, code: string): Promise<void> {
  return share(`${said} ${link(`board=${code}`)}`, {
    title: t("share-the-result"),
    label: t("figure-result"),
    copied: t("result-copied"),
  });
}
