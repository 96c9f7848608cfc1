/** Sentences. The engine says each message from the Fluent files of the one language that is loaded. */

import { redraw } from "./frames";
import { Language } from "./generated/engine";
import type { Arguments } from "./generated/types";

const FILES = import.meta.glob<string>("./generated/*.ftl", { query: "?url", import: "default", eager: true });

/** The tag of the language on screen. */
export let language = "";
let wanted = "";
let sentences: Language | undefined;
/** Most of a screen's sentences are those of the frame before. */
const said = new Map<string, string>();
const MOST_KEPT = 5000;
const fetched = new Map<string, Promise<string>>();

function fileOf(tag: string): string | undefined {
  return FILES[`./generated/${tag}.ftl`];
}

/** A choice that is no language's tag stands for the browser's own. */
function tagOf(chosen: string): string {
  const ofBrowser = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return [chosen, ...ofBrowser].find(fileOf) ?? "en";
}

export function fetchLanguage(chosen: string): Promise<string> {
  const tag = tagOf(chosen);
  const download = async (): Promise<string> => {
    const response = await fetch(fileOf(tag) ?? "");
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return response.text();
  };
  const coming = fetched.get(tag) ?? download();
  fetched.set(tag, coming);
  coming.catch(() => fetched.delete(tag));
  return coming;
}

export async function speak(chosen: string): Promise<void> {
  const tag = tagOf(chosen);
  wanted = tag;
  const fluent = await fetchLanguage(tag);
  if (wanted !== tag || language === tag) return;
  sentences?.free();
  said.clear();
  [language, sentences] = [tag, new Language(tag, fluent)];
  redraw();
}

export function t<Id extends keyof Arguments>(id: Id, ...[values]: Arguments[Id]): string {
  return say({ ...values, $: id });
}

function say(message: object): string {
  const json = JSON.stringify(message);
  if (said.size > MOST_KEPT) said.clear();
  if (!said.has(json)) said.set(json, sentences?.say(json) ?? "");
  return said.get(json) ?? "";
}

/** Puts text in the place of each message, which is how the generated types have them. */
export function translated<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if ("$" in value) return say(value) as T;
  // A board's lists are long, and hold only numbers.
  if (Array.isArray(value) && value.every((item) => typeof item === "number")) return value;
  for (const key in value) value[key] = translated(value[key]);
  return value;
}
