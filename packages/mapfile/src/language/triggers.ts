import { fold } from "@kit/core/internal";
import type { Direction } from "../direction.js";
import { type Table, tag } from "./tables.js";

/** The kinds of trigger, each as it is written. @inline */
export interface TriggerKinds {
  move: { readonly move: Direction };
  pickup: { readonly pickup: string };
  drop: { readonly drop: string };
  use: { readonly use: string };
  examine: { readonly examine: string };
  talk: { readonly talk: string; readonly about?: string };
  give: { readonly give: string; readonly to: string };
  /** Any verb, or any of a list. A part that is left out matches anything. `text` is what fills a NUMBER or a TEXT. */
  verb: {
    readonly verb: string | readonly string[];
    readonly thing?: string;
    readonly target?: string;
    readonly text?: string;
  };
  /** Arriving in a room, by any way. */
  enter: { readonly enter: string };
}

/** An action of the player's, `any` action, or the end of every `turn`. More kinds may be added. */
export type Trigger = TriggerKinds[keyof TriggerKinds] | "any" | "turn";

/** The verbs of the deeds that are no single action. No author's verb may start with a colon. */
export const ANY = ":any";
export const TURN = ":turn";
export const ARRIVE = ":enter";

export const isList = (when: Trigger | readonly Trigger[]): when is readonly Trigger[] => Array.isArray(when);

export const TRIGGERS: Table<TriggerKinds> = {
  move: { move: "direction" },
  pickup: { pickup: "object" },
  drop: { drop: "item" },
  use: { use: "object" },
  examine: { examine: "thing" },
  talk: { talk: "person", about: ["name"] },
  give: { give: "item", to: "person" },
  verb: { verb: "verbs", thing: ["thing"], target: ["thing"], text: ["name"] },
  enter: { enter: "room" },
};

/** The one form of every trigger and every action. A move's thing is its direction, and a talk's target its folded topic. */
export interface Deed {
  readonly verb: string;
  readonly thing?: string;
  readonly target?: string;
  /** What was typed for a NUMBER or a TEXT, folded. */
  readonly text?: string;
  /** A topic as its author spelt it. */
  readonly topic?: string;
}

/** The target of a talk that has no topic. */
export const GREETING = "";

/** The deeds that a rule answers. */
export function deedsOf(when: Trigger | readonly Trigger[] | undefined): readonly Deed[] {
  if (when === undefined) return [];
  if (isList(when)) return when.flatMap(deedsOf);
  if (typeof when === "string") return [{ verb: when === "any" ? ANY : TURN }];
  const trigger = tag<TriggerKinds>(TRIGGERS, when);
  const verb = trigger.kind;
  switch (trigger.kind) {
    case "move":
      return [{ verb, thing: trigger.move }];
    case "pickup":
      return [{ verb, thing: trigger.pickup }];
    case "drop":
      return [{ verb, thing: trigger.drop }];
    case "use":
      return [{ verb, thing: trigger.use }];
    case "examine":
      return [{ verb, thing: trigger.examine }];
    case "talk":
      return [{ verb, thing: trigger.talk, target: fold(trigger.about ?? GREETING), topic: trigger.about }];
    case "give":
      return [{ verb, thing: trigger.give, target: trigger.to }];
    case "enter":
      return [{ verb: ARRIVE, thing: trigger.enter }];
    case "verb": {
      const { thing, target } = trigger;
      const text = trigger.text === undefined ? undefined : fold(trigger.text);
      return [trigger.verb]
        .flat()
        .map((name) =>
          name === "talk" && target !== undefined
            ? { verb: name, thing, target: fold(target), topic: target, text }
            : { verb: name, thing, target, text },
        );
    }
  }
}
