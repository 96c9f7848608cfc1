/** A replay that grows. Local storage cannot append, so it is kept in pieces, and a move rewrites only the last. */

import { forget, recall, remember } from "./local";

/** A piece takes no more once it has this many characters. */
const FULL = 4096;

/** By journal, the piece that the next lines go into. */
const openPieces = new Map<string, number>();

function keyOfPiece(key: string, piece: number): string {
  return piece === 0 ? key : `piece.${piece}.${key}`;
}

function pieces(key: string): string[] {
  const found: string[] = [];
  for (let text = recall(key); text !== undefined; text = recall(keyOfPiece(key, found.length))) found.push(text);
  return found;
}

export function read(key: string): string {
  // Another tab may have written since this one did.
  openPieces.delete(key);
  return pieces(key).join("");
}

/** The last piece goes first, so what is left is always a replay. */
export function erase(key: string, kept = 0): void {
  for (let piece = pieces(key).length - 1; piece >= kept; piece--) forget(keyOfPiece(key, piece));
  openPieces.delete(key);
}

export function write(key: string, text: string, isWhole: boolean): void {
  if (isWhole) erase(key, 1);
  const piece = openPieces.get(key) ?? Math.max(0, pieces(key).length - 1);
  const grown = isWhole ? text : (recall(keyOfPiece(key, piece)) ?? "") + text;
  // A piece that was refused stays the last, or the log would have a gap.
  const isClosed = remember(keyOfPiece(key, piece), grown) && grown.length > FULL;
  openPieces.set(key, piece + Number(isClosed));
}
