// From one JSON value to what it asks for.
import { type Either, map, right } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import type { Timeline } from "../game/timeline.js";
import { fail, type Problem } from "../input/problem.js";
import { check, fields, seed, whole } from "../input/shape.js";
import { sameJson } from "../json/plain.js";
import { isRecord } from "../json/record.js";
import type { Spaces } from "./options.js";

export type Control =
  | { readonly type: "reset"; readonly seed?: string | number | undefined }
  | { readonly type: "command"; readonly text: string }
  | { readonly type: "restore"; readonly mark: number }
  | { readonly type: "undo" | "hint" | "mark" | "spec" };

export type Request<Action> = Control | { readonly type: "play"; readonly action: Action };

const SCHEMAS: Readonly<Record<Control["type"], v.GenericSchema<unknown, Control>>> = {
  reset: fields({ type: v.literal("reset"), seed: v.optional(seed()) }),
  command: fields({ type: v.literal("command"), text: v.string("text") }),
  restore: fields({ type: v.literal("restore"), mark: whole(0) }),
  undo: fields({ type: v.literal("undo") }),
  hint: fields({ type: v.literal("hint") }),
  mark: fields({ type: v.literal("mark") }),
  spec: fields({ type: v.literal("spec") }),
};
const BY_TYPE: ReadonlyMap<unknown, v.GenericSchema<unknown, Control>> = new Map(Object.entries(SCHEMAS));

export function requestOf<Setup, State, Action, Event, View>(
  { game, setup, state }: Timeline<Setup, State, Action, Event, View>,
  value: unknown,
  spaces: ((setup: Setup) => Spaces<Action, View>) | undefined,
): Either<readonly Problem[], Request<Action>> {
  if (spaces && typeof value === "number") {
    const { size, actionAt } = spaces(setup);
    return Number.isInteger(value) && value >= 0 && value < size
      ? right({ type: "play", action: actionAt(value) })
      : fail("bad-value", `An action's number should be a whole number from 0 to ${size - 1}, not ${value}.`);
  }
  const schema = isRecord(value) ? BY_TYPE.get(value.type) : undefined;
  // A game may have its own `mark` or `undo`, and a listed action must always be playable.
  const parsed = game.parseAction(value);
  const isListed = (): boolean => parsed._tag === "Right" && game.actions(state).some((one) => sameJson(one, value));
  if (schema && !isListed()) return check(schema, value, "The request");
  return map((action: Action): Request<Action> => ({ type: "play", action }))(parsed);
}
