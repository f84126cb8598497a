import type { Problems } from "@kit/core";
import { check, oneOf, tagged } from "@kit/core/internal";
import { directions } from "@kit/mapfile";
import type { Either } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import type { Action } from "../action.js";

const text = v.string("text");
const direction = oneOf(directions);

const actionSchema = tagged<Action>({
  move: v.object({ type: v.literal("move"), direction }),
  pickup: v.object({ type: v.literal("pickup"), item: text, from: v.optional(text) }),
  drop: v.object({ type: v.literal("drop"), item: text }),
  use: v.object({ type: v.literal("use"), item: text }),
  unlock: v.object({ type: v.literal("unlock"), direction }),
  examine: v.object({ type: v.literal("examine"), thing: text }),
  talk: v.object({ type: v.literal("talk"), person: text, topic: v.optional(text) }),
  give: v.object({ type: v.literal("give"), item: text, person: text }),
  do: v.object({
    type: v.literal("do"),
    verb: text,
    thing: v.optional(text),
    target: v.optional(text),
    text: v.optional(text),
  }),
});

export const parseAction = (raw: unknown): Either<Problems, Action> => check(actionSchema, raw, "The action");
