/** Files that the player chooses or drops. */
import { h } from "./dom";
import { complain } from "./notices";

export interface Chosen {
  /** With the folders that it was found in. */
  name: string;
  /** There is none for an entry that the browser could not open. */
  file: File | undefined;
  isFromFolder: boolean;
}

export function chosenAlone(file: File): Chosen {
  return { name: file.name, file, isFromFolder: false };
}

/** Safari forgets an input that is not in the document while its dialog is open, so this one stays there. */
const input = document.body.appendChild(h("input", { type: "file", hidden: "" }));

export function chooseFiles(take: (files: File[]) => Promise<void>, accept = ""): void {
  Object.assign(input, { accept, multiple: accept === "", value: "" });
  input.onchange = () => take([...(input.files ?? [])]).catch(complain);
  input.click();
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  // Each call gives only the next hundred or so.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return all.sort((one, other) => one.name.localeCompare(other.name));
    all.push(...more);
  }
}

async function filesAt(entry: FileSystemEntry): Promise<Chosen[]> {
  const found = { name: entry.fullPath.slice(1), isFromFolder: true };
  try {
    if (entry.isDirectory)
      return (await Promise.all((await entriesOf(entry as FileSystemDirectoryEntry)).map(filesAt))).flat();
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ ...found, file }];
  } catch {
    return [{ ...found, file: undefined }];
  }
}

export function acceptDrops(take: (chosen: Chosen[]) => Promise<void>): void {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    // The items can be read only until this handler returns.
    const dropped = [...event.dataTransfer.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesAt(entry) : file ? [chosenAlone(file)] : [];
    });
    Promise.all(dropped)
      .then((all) => take(all.flat()))
      .catch(complain);
  });
}
