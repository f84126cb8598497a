import { definePipes, describePiece, flowToEnd, maniaPieces, pieceToImage } from "@kit/pipes";
import { expect, test } from "vitest";

test.each([
  ["TL", "bend, top and left", "Scores 50."],
  ["LR", "straight, left and right", "Scores 50."],
  ["TBLR", "cross, top and bottom; left and right", "The goo can use each way through once. Scores 50 each time."],
  [
    "TL+BR",
    "double bend, top and left; bottom and right",
    "The goo can use each way through once. Scores 50 each time.",
  ],
  ["B>T", "one-way pipe, bottom to top", "The goo must follow its arrow. Scores 100."],
  [
    "reservoirLR",
    "reservoir, left and right",
    "The goo passes through a tank, which takes 4 times as long to fill against the clock. Scores 150.",
  ],
  [
    "bonusTB",
    "bonus pipe, top and bottom",
    "It joins like a plain pipe, and pays a bonus if the goo gets there. Scores 300.",
  ],
  ["endL", "end pipe, left", "The goo stops here. Scores 50."],
  ["R", "starting pipe, right", "The goo starts here. Scores 50."],
])("the piece %s has the expected description, and its picture is labelled with its name", (pipe, name, effect) => {
  expect(describePiece(maniaPieces, pipe)).toEqual({ kind: name.split(",")[0], name, effect });
  expect(pieceToImage(maniaPieces, pipe)).toContain(`aria-label="${name}"`);
});

test.each(["LR", "TL", "L>R", "TBLR", "reservoirLR", "bonusLR", "endL"])("%s scores as described", (pipe) => {
  const game = definePipes({ id: "described", pieces: maniaPieces });
  const start = game.start({ width: 2, height: 2, x: 0, y: 0, direction: "right", incoming: [pipe] });
  const end = flowToEnd(game, game.step(start, { type: "click", x: 1, y: 0 }).state);
  expect(describePiece(maniaPieces, pipe).effect).toMatch(RegExp(`Scores ${game.score(end) - game.score(start)}\\b`));
});

test("describePiece throws for an unknown piece", () => {
  expect(() => describePiece(maniaPieces, "valve")).toThrow(/pipe must be one of .*valve/);
});
