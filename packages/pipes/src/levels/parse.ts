// Reads a level drawn in characters.
import type { Problem, Problems } from "@kit/core";
import { didYouMean, fail, MEBIBYTE, quote, readText, unlessProblems } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import type { FixedPipe } from "../board.js";
import type { DefinedSetup } from "../define.js";
import type { Tile } from "../grid.js";
import { type ManiaPipe, maniaPieces, type Pieces } from "../pieces.js";
import { namesOf } from "../pieces-check.js";
import type { Direction } from "../pipe.js";
import { BLOCKED, EMPTY, SIGNS, STARTS } from "./signs.js";

/** The largest board file that `parseBoard` reads. */
export const maxBoardBytes: number = MEBIBYTE;

const LONGEST_SIDE = 256;
const NUMBERS = ["target", "preview", "par"] as const;
const SETTING = /^(\s*)([a-z]{2,})\s*:/i;
const LEGEND = /^\s*(\S)\s*=\s*(\S+)\s*$/u;
const COMMENT = ";";

/** Some text, and where it starts. */
interface Word {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** The matches in a line, from an offset on. */
const wordsIn = (text: string, line: number, pattern: RegExp, from = 0): Word[] =>
  Array.from(text.slice(from).matchAll(pattern), (match) => ({ text: match[0], line, column: from + match.index + 1 }));

const isReserved = (sign: string): boolean => sign === EMPTY || sign === BLOCKED || Object.hasOwn(STARTS, sign);

class Reader<Name extends string> {
  private readonly problems: Problem[] = [];
  private readonly signs = new Map<string, string>(Object.entries(SIGNS));
  private readonly numbers: Partial<Record<(typeof NUMBERS)[number], number>> = {};
  private readonly queue: Word[] = [];
  private readonly rows: (readonly [Word, ...Word[]])[] = [];
  private readonly names: ReadonlyMap<string, Name>;

  constructor(pieces: Pieces<Name>) {
    this.names = new Map(namesOf(pieces).map((name) => [name, name]));
  }

  private report(code: string, message: string, { line, column }: Omit<Word, "text">): undefined {
    this.problems.push({ code, message, line, column });
  }

  private piece(name: string, word: Word): Name | undefined {
    // Suggestions are slow, and a file of nonsense needs few.
    const guess = (): string => (this.problems.length < 20 ? didYouMean(name, this.names.keys()) : "");
    return this.names.get(name) ?? this.report("unknown-piece", `There is no piece ${quote(name)}.${guess()}`, word);
  }

  private setting(key: Word, values: readonly Word[]): void {
    const name = key.text.toLowerCase();
    const number = NUMBERS.find((known) => known === name);
    const text = values.map((value) => value.text).join(" ");
    if (name === "pipes") for (const value of values) this.queue.push(value);
    else if (!number)
      this.report("unknown-field", `There is no setting ${quote(key.text)}: use pipes, target, preview or par.`, key);
    else if (number in this.numbers) this.report("duplicate", `${number} is given twice.`, key);
    else if ((number === "par" ? /^-?\d{1,15}$/ : /^\d{1,15}$/).test(text)) this.numbers[number] = Number(text) || 0;
    else this.report("bad-value", `${number} should be a whole number, not ${quote(text)}.`, values[0] ?? key);
  }

  /** `a = name` could also be a row with a reservoir in it. Unless it names a piece, a known sign on either side makes it a row. */
  private isLegend(sign: string, name: string): boolean {
    const isSign = (text: string): boolean => isReserved(text) || this.signs.has(text);
    if (this.names.has(name)) return this.rows.length === 0 || !isSign(sign);
    return !isSign(sign) && ![...name].every(isSign);
  }

  read(whole: string, line: number): void {
    const [text = ""] = whole.split(COMMENT, 1);
    const setting = SETTING.exec(text);
    if (setting) {
      const [head, indent = "", key = ""] = setting;
      this.setting({ text: key, line, column: indent.length + 1 }, wordsIn(text, line, /[^\s,]+/g, head.length));
      return;
    }
    const [first, ...rest] = wordsIn(text, line, /\S/gu);
    if (!first) return;
    const [, sign = "", name = ""] = LEGEND.exec(text) ?? [];
    if (!sign || !this.isLegend(sign, name)) this.rows.push([first, ...rest]);
    else if (isReserved(sign)) this.report("bad-value", `The sign ${quote(sign)} cannot be given to a piece.`, first);
    else this.signs.set(sign, this.piece(name, rest[1] ?? first) ?? "");
  }

  /** The piece for a sign. One whose own line was wrong has been reported already. */
  private signed(word: Word): Name | undefined {
    const name = this.signs.get(word.text);
    if (name !== undefined) return name === "" ? undefined : this.piece(name, word);
    const cure = `Use "." for an empty tile, "#" for a blocked one, or name a piece by a line such as ${quote(`${word.text} = LR`)}.`;
    return this.report("unknown-sign", `${quote(word.text)} is not a sign for a tile. ${cure}`, word);
  }

  setup(): Either<Problems, DefinedSetup<Name>> {
    const { rows, problems } = this;
    const [top] = rows;
    if (!top)
      return fail("empty", 'There is no board here. Draw a row of tiles on each line, such as ">..#".', {
        line: 1,
        column: 1,
      });
    const width = top.length;
    const beyond = rows[LONGEST_SIDE]?.[0] ?? rows.find((row) => row.length > LONGEST_SIDE)?.[LONGEST_SIDE];
    if (beyond) {
      const { line, column } = beyond;
      return fail("too-large", `This board is over the limit of ${LONGEST_SIDE} tiles a side.`, { line, column });
    }

    const placed: FixedPipe<Name>[] = [];
    const blocked: Tile[] = [];
    let start: (Tile & { readonly direction: Direction }) | undefined;
    for (const [y, row] of rows.entries()) {
      if (row.length !== width) {
        const last = row.at(-1) ?? row[0];
        const place = row[width] ?? { line: last.line, column: last.column + 1 };
        this.report(
          "ragged",
          `This row has ${row.length} ${row.length === 1 ? "tile" : "tiles"}, but the first has ${width}.`,
          place,
        );
      }
      for (const [x, word] of row.entries()) {
        const direction = STARTS[word.text];
        if (direction && start) this.report("duplicate", "This is a second start. A board has one.", word);
        else if (direction) start = { x, y, direction };
        else if (word.text === BLOCKED) blocked.push({ x, y });
        else if (word.text !== EMPTY) {
          const pipe = this.signed(word);
          if (pipe !== undefined) placed.push({ x, y, pipe });
        }
      }
    }
    const incoming = this.queue.flatMap(
      (word) =>
        this.names.get(word.text) ??
        (this.signs.has(word.text) ? this.signed(word) : this.piece(word.text, word)) ??
        [],
    );
    if (!start)
      this.report(
        "missing",
        "The board has no start. Draw one of ^ v < >, pointing the way that the goo goes.",
        top[0],
      );
    if (this.queue.length === 0)
      this.report("missing", 'The board has no pipes to place. List them on a line such as "pipes: LR BL TB".', top[0]);
    else if (!rows.some((row) => row.some(({ text }) => text === EMPTY)))
      this.report("bad-value", 'No tile is free to take a pipe. Draw an empty tile as ".".', top[0]);
    problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
    const { x, y, direction } = start ?? { x: 0, y: 0, direction: "right" };
    return unlessProblems(problems, {
      width,
      height: rows.length,
      x,
      y,
      direction,
      incoming,
      placed,
      blocked,
      ...this.numbers,
    });
  }
}

/** Reads a level drawn in characters, as the setup of a game on `maniaPieces`. Problems have a line and a column. */
export function parseBoard(text: string | Uint8Array): Either<Problems, DefinedSetup<ManiaPipe>>;
/** Reads a level drawn in characters, as the setup of a game on your own pieces. */
export function parseBoard<Name extends string>(
  text: string | Uint8Array,
  options: { readonly pieces: Pieces<Name> },
): Either<Problems, DefinedSetup<Name>>;
export function parseBoard(
  text: string | Uint8Array,
  { pieces = maniaPieces }: { readonly pieces?: Pieces } = {},
): Either<Problems, DefinedSetup> {
  return flatMap(readText(text, "board", maxBoardBytes), (clean) => {
    const reader = new Reader(pieces);
    for (const [index, line] of clean.split("\n").entries()) reader.read(line, index + 1);
    return reader.setup();
  });
}
