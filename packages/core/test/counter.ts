import { accept, gameOver, refuse } from "@kit/core";
import * as E from "fp-ts/lib/Either.js";

const wrong = (message) => E.left([{ code: "wrong", message }]);

/** Add 1 or 2 until the total is exactly the goal. */
export const counter = {
  id: "counter",
  version: 1,
  start: (goal) => ({ goal, total: 0, log: 0 }),
  step(state, { by }) {
    if (state.total === state.goal) return gameOver(state);
    if (state.total + by > state.goal) return refuse(state, "too-far", "That is too far.");
    return accept({ ...state, total: state.total + by, log: (state.log * 31 + by) % 1000003 }, [{ type: "added", by }]);
  },
  actions: (state) => [1, 2].filter((by) => state.total + by <= state.goal).map((by) => ({ type: "add", by })),
  status: (state) => (state.total === state.goal ? "won" : "playing"),
  view: (state) => ({ total: state.total }),
  parseSetup: (raw) => (Number.isInteger(raw) ? E.right(raw) : wrong("Not a goal.")),
  parseAction: (raw) => (raw?.type === "add" && raw.by > 0 ? E.right(raw) : wrong("Not an action.")),
};

export const add = (by) => ({ type: "add", by });
