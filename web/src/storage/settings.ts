/** The page's settings in a backup, which has the names and the values of the terminal's settings file. */
import { keysForBackup, labels, restoreKeys, send, setOption } from "../driver";
import { recall } from "./local";

interface Setting {
  name: string;
  key: string;
  /** Each value in a backup, with the value that the page stores for it. */
  values: Record<string, string>;
}

function alike(...values: string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]));
}

function settings(): Setting[] {
  const onOrOff = { true: "on", false: "off" };
  return [
    { name: "language", key: "lang", values: alike("ko", "en") },
    { name: "theme", key: "theme", values: alike("light", "dark", "classic") },
    { name: "tile_colours", key: "tileColours", values: { fringe: "fringes", ...alike("rows", "halves", "none") } },
    { name: "no_guess", key: "noGuess", values: onOrOff },
    { name: "hover", key: "hover", values: onOrOff },
    { name: "keys_at_pointer", key: "keysAtPointer", values: onOrOff },
    { name: "cell_pixels", key: "cellSize", values: alike("fit", "16", "24", "32", "48") },
    { name: "long_press", key: "longPress", values: alike("200", "350", "500", "800") },
    ...labels().options.map(([name]) => ({ name, key: name, values: alike("true", "false") })),
  ];
}

/** Those that the player has chosen. */
export function settingsForBackup(): [string, string][] {
  const chosen = settings().flatMap(({ name, key, values }) =>
    Object.keys(values)
      .filter((value) => values[value] === recall(key))
      .map((value): [string, string] => [name, value]),
  );
  return [...chosen, ...keysForBackup()];
}

/** Takes each setting that the player has not chosen here, and gives how many that was. */
export function restoreSettings(backedUp: [string, string][]): number {
  const [given, taken] = [new Map(backedUp), new Map<string, string>()];
  for (const { name, key, values } of settings()) {
    const value = new Map(Object.entries(values)).get(given.get(name) ?? "");
    if (value !== undefined && recall(key) === undefined) taken.set(key, value);
  }
  for (const [key, value] of taken) setOption(key, value);
  if (taken.has("noGuess")) send({ noGuess: taken.get("noGuess") === "on" });
  return taken.size + restoreKeys(backedUp);
}
