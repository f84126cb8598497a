import { checkGame } from "@kit/core/testing";
import { planRoute } from "@kit/desert/solver";
import { canyon, canyonConfig } from "kit-worlds/canyon";
import { expect, test } from "vitest";

test("the canyon obeys the laws, and can be won", () => {
  expect(checkGame(canyon, canyonConfig)).toEqual([]);
  const start = canyon.start(canyonConfig);
  const { moves } = planRoute(start, { game: canyon, maxMoves: 40 });
  const end = moves.reduce((state, direction) => canyon.step(state, { type: "move", direction }).state, start);
  expect(canyon.status(end)).toBe("won");
});
