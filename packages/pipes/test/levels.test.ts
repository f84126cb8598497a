import { orThrow } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { definePipes, flowToEnd, maniaPieces } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { expect, test } from "vitest";
import { maniaLevels, maxBoardBytes, parseBoard } from "../src/levels/index.js";

const game = definePipes({ id: "mania", pieces: maniaPieces });
const BOARD = "; a comment\nE = endL\n>.=#\n. . ↓ E ; spaced\n\npipes: LR, 7\nPipes: TL+BR\ntarget: 3\npar: -50\n";

test("a board is read as a setup", () => {
  expect(orThrow(parseBoard(BOARD))).toEqual({
    ...{ width: 4, height: 2, x: 0, y: 0, direction: "right", target: 3, par: -50 },
    incoming: ["LR", "BL", "TL+BR"],
    placed: [
      { x: 2, y: 0, pipe: "reservoirLR" },
      { x: 2, y: 1, pipe: "T>B" },
      { x: 3, y: 1, pipe: "endL" },
    ],
    blocked: [{ x: 3, y: 0 }],
  });
});

test("a board file parses the same with a BOM, CRLF, trailing spaces or UTF-16", () => {
  const saved = `\ufeff${BOARD.replaceAll("\n", " \t\r\n")}\r\n`;
  for (const input of [saved, Buffer.from(saved), Buffer.from(saved, "utf16le")])
    expect(parseBoard(input)).toEqual(parseBoard(BOARD));
});

test("a row whose second tile is = is read as a row, not as a sign definition", () => {
  expect(orThrow(parseBoard(">=.\n- = .\n.=-\npipes: LR")).height).toBe(3);
});

test("a board may use a game's own pieces", () => {
  const pieces = { LR: { routes: ["LR"] }, drain: { routes: ["L"] } };
  expect(orThrow(parseBoard("🚰 = drain\n>.🚰\npipes: -", { pieces }))).toMatchObject({
    width: 3,
    incoming: ["LR"],
    placed: [{ x: 2, y: 0, pipe: "drain" }],
  });
  expect(parseBoard(">.$\npipes: -", { pieces }).left).toMatchObject([{ code: "unknown-piece", line: 1, column: 3 }]);
});

test.each([
  [">..\n. ? .\npipes: LR", "unknown-sign", 2, 3, '"?" is not a sign'],
  [">=.?\npipes: LR", "unknown-sign", 1, 4, "is not a sign"],
  [">..\n..\npipes: LR", "ragged", 2, 3, "2 tiles, but the first has 3"],
  [">..\n.....\npipes: LR", "ragged", 2, 4, "5 tiles"],
  [">.<\npipes: LR", "duplicate", 1, 3, "second start"],
  ["\n ...\npipes: LR", "missing", 2, 2, "no start"],
  [">..", "missing", 1, 1, "no pipes"],
  [">#\npipes: LR", "bad-value", 1, 1, "No tile is free"],
  [">.\npipes: LR bonusRL", "unknown-piece", 2, 11, 'Did you mean "bonusLR"'],
  ["E = endLL\n>.E\npipes: LR", "unknown-piece", 1, 5, 'Did you mean "endL"'],
  ["# = endL\n>.\npipes: LR", "bad-value", 1, 1, "cannot be given"],
  [">.\npipes: LR\n targit: 3", "unknown-field", 3, 2, "no setting"],
  [">.\npipes: LR\ntarget: -3", "bad-value", 3, 9, "whole number"],
  [">.\npipes: LR\npar: 1\npar: 2", "duplicate", 4, 1, "twice"],
  ["; nothing\n", "empty", 1, 1, "no board"],
  [`>${".".repeat(256)}\npipes: LR`, "too-large", 1, 257, "256 tiles"],
])("board mistake %# is reported with its line and column", (text, code, line, column, words) => {
  expect(parseBoard(text).left).toEqual([{ code, line, column, message: expect.stringContaining(words) }]);
});

test("a board file over the size limit is refused", () => {
  expect(parseBoard(BOARD.padEnd(maxBoardBytes + 1)).left[0].message).toContain("1 MiB");
});

test("a damaged board gives problems with a line and column, or a valid setup", () => {
  const dice = makeDice("mangle");
  for (let run = 0; run < 500; run++) {
    const signs = [...BOARD];
    for (let i = 0; i < 2; i++) signs.splice(dice.below(signs.length), dice.below(2), dice.pick([..."\n .#=:;>E0-"]));
    const { left, right } = parseBoard(signs.join(""));
    if (right) expect(game.parseSetup(right)._tag).toBe("Right");
    else expect(left.every(({ line, column }) => line >= 1 && column >= 1)).toBe(true);
  }
});

const setups = maniaLevels.map(({ board }) => orThrow(parseBoard(board)));

test("there are ten levels, none square, and none has fewer pipes or a lower target than the last", () => {
  expect(setups.filter(({ width, height }) => width !== height)).toHaveLength(10);
  for (const measure of [setups.map(({ incoming }) => incoming.length), setups.map(({ target }) => target)])
    expect(measure).toEqual([...measure].sort((a, b) => a - b));
});

test.each(maniaLevels.map(({ name }, i) => [name, setups[i]]))("the par of %s is optimal and wins", (_, setup) => {
  const start = game.start(setup);
  const { clicks, score, optimal } = solvePipes(start, { game });
  expect([score, optimal]).toEqual([setup.par, true]);
  const placed = clicks.reduce((state, tile) => game.step(state, { type: "click", ...tile }).state, start);
  expect(game.view(flowToEnd(game, placed))).toMatchObject({ status: "won", score: setup.par, reachedEnd: true });
});
