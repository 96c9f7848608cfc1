/** A replay that grows. Local storage cannot append, so it is kept in pieces, and a move rewrites only the last. */

import type { Game } from "../game";
import { forget, recall, remember } from "./local";

const FULL = 4096;

const progress = new WeakMap<Game, { piece: number; text: string; entries: number }>();

function keyOfPiece(key: string, piece: number): string {
  return piece === 0 ? key : `piece.${piece}.${key}`;
}

function pieces(key: string): string[] {
  const found: string[] = [];
  for (let text = recall(key); text !== undefined; text = recall(keyOfPiece(key, found.length))) found.push(text);
  return found;
}

export function read(key: string): string {
  return pieces(key).join("");
}

/** The last piece goes first, so what is left is always a replay. */
export function erase(key: string, kept = 0): void {
  for (let piece = pieces(key).length - 1; piece >= kept; piece--) forget(keyOfPiece(key, piece));
}

export function write(key: string, game: Game): void {
  const before = progress.get(game);
  if (!before) erase(key, 1);
  const piece = before?.piece ?? 0;
  const text = before ? before.text + game.logFrom(before.entries) : game.text();
  // A piece that was refused stays the last, or the log would have a gap.
  const isClosed = remember(keyOfPiece(key, piece), text) && text.length > FULL;
  progress.set(game, { piece: piece + Number(isClosed), text: isClosed ? "" : text, entries: game.frame.logLength });
}
