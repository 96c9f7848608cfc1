import { recall, remember } from "./storage/local";

const isDarkOutside = matchMedia("(prefers-color-scheme: dark)").matches;

/** Each preference's default. */
const USUAL = {
  lang:
    navigator.languages
      .find((tag) => /^(ko|en)\b/i.test(tag))
      ?.slice(0, 2)
      .toLowerCase() ?? "en",
  theme: isDarkOutside ? "dark" : "light",
  noGuess: "off",
  hover: "off",
  tileColours: "fringes",
  lastGame: "mines",
};

type Preference = keyof typeof USUAL;

export function preference(name: Preference): string {
  return recall(name) ?? USUAL[name];
}

export function prefer(name: Preference, value: string): void {
  remember(name, value);
}

/** Every sentence is written in both languages, so a missing one does not compile. */
export function t(korean: string, english: string): string {
  return preference("lang") === "ko" ? korean : english;
}
