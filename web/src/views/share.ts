import { field, h } from "../dom";
import { notify } from "../notices";
import { t } from "../preferences";
import { showDialog } from "./parts";

/** A board that is not dealt yet has no code. */
export async function share(code: string | undefined): Promise<void> {
  if (!code)
    return notify(t("첫 칸을 열어야 판이 정해집니다.", "The board has no link until its first cell is opened."), true);
  const link = `${location.href.split("#")[0]}#board=${code}`;
  try {
    await navigator.clipboard.writeText(link);
    notify(t("이 판의 링크를 복사했습니다.", "The link to this board was copied."), true);
  } catch {
    showDialog(t("판 공유", "Share this board"), [field(t("링크", "Link"), h("input", { value: link, readonly: "" }))]);
  }
}
