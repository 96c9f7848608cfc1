/** A game in the engine. It holds the rules, and this only carries messages to it. */

import { Table } from "./generated/engine";
import type { Catalogue, Command, Filed, Frame, GameName, Setup } from "./generated/types";
import { preference } from "./preferences";

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

export function catalogue(): Catalogue {
  return JSON.parse(Table.catalogue(preference("lang")));
}

export class Game {
  frame: Frame;
  /** When the frame was taken, by `performance.now()`. */
  framedAt = 0;

  private constructor(private readonly table: Table) {
    this.frame = this.takeFrame();
  }

  /** Throws a sentence if the setup is refused. */
  static start(setup: Setup): Game {
    return new Game(Table.start(JSON.stringify(setup), randomSeed(), Date.now(), preference("lang")));
  }

  static read(replay: string): Game {
    return new Game(Table.read(replay, preference("lang")));
  }

  get id(): string {
    return this.frame.id;
  }

  get name(): GameName {
    return this.frame.picture.game;
  }

  /** Gives a cell if the command opens it and must wait for a deal. */
  command(command: Command): number | undefined {
    const waiting = this.table.command(JSON.stringify(command), performance.now(), preference("lang"));
    this.frame = this.takeFrame();
    return waiting;
  }

  text(): string {
    return this.table.text();
  }

  /** The lines of the log, without its first entries. */
  logFrom(skipped: number): string {
    return this.table.log_from(skipped);
  }

  filed(): Filed {
    return JSON.parse(this.table.filed());
  }

  code(): string | undefined {
    return this.table.code();
  }

  private takeFrame(): Frame {
    this.framedAt = performance.now();
    return JSON.parse(this.table.frame(this.framedAt, preference("lang")));
  }
}
