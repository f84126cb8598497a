// An action, and what it would come to if the story had no rules.

import type { Direction } from "@kit/mapfile";
import type { Deed, ItemSwitch } from "@kit/mapfile/language";
import type { RefusalCode } from "../action.js";
import type { MessageKey } from "../story/words.js";
import { type Facts, isSet } from "./facts.js";

/** What a message about a refusal may name. */
export interface Subjects {
  readonly thing?: string;
  readonly target?: string;
  readonly direction?: Direction;
  readonly directions?: readonly Direction[];
  /** A switch of the thing's, whose state is to be told. */
  readonly which?: ItemSwitch;
}

/** Why an action is refused. `text/refusal.ts` puts it into words. */
export type Denial = { readonly code: RefusalCode } & (
  | { readonly type: "message"; readonly key: MessageKey; readonly subjects: Subjects | undefined }
  /** With a `thing`, the text is a message about that. */
  | { readonly type: "authored"; readonly text: string; readonly thing?: string }
  /** Looking is free, so the refusal of an `examine` is the thing's description. */
  | { readonly type: "description"; readonly thing: string }
  | { readonly type: "unanswered"; readonly deed: Deed }
);

export interface Attempt {
  /** What rules may answer it as. None when its things are not at hand. */
  readonly deeds: readonly Deed[];
  /** Why it is ordinarily refused. Any rule overrides `no-effect`; the other codes give way only to `instead`. */
  readonly denial: Denial | undefined;
  /** What it ordinarily does. */
  readonly change: (() => void) | undefined;
  /** The carried item that `change` takes from the player. */
  readonly releases: string | undefined;
  /** The seat that `change` first gets the player out of. */
  readonly leaves?: string;
}

export const deny = (code: RefusalCode, key: MessageKey, subjects?: Subjects): Denial => ({
  code,
  type: "message",
  key,
  subjects,
});

export function allowed(deeds: readonly Deed[], change: () => void, releases?: string): Attempt {
  return { deeds, denial: undefined, change, releases };
}

/** An attempt that fails, unless a rule answers it. */
export function denied(deeds: readonly Deed[], denial: Denial): Attempt {
  return { deeds, denial, change: undefined, releases: undefined };
}

/** An attempt that only an `any` rule can answer. */
export const impossible = (denial: Denial): Attempt => denied([], denial);

export const NOT_HERE: Attempt = /* @__PURE__ */ impossible(/* @__PURE__ */ deny("not-here", "not-here"));
export const NOT_CARRIED: Attempt = /* @__PURE__ */ impossible(/* @__PURE__ */ deny("not-carried", "not-carried"));
export const NO_VERB: Attempt = /* @__PURE__ */ impossible(/* @__PURE__ */ deny("no-verb", "unknown-command"));

/** The refusal for something that is closed or locked. */
export function shutDenial(facts: Facts, thing: string): Denial {
  const isLocked = isSet(facts, thing, "locked");
  return deny(isLocked ? "locked" : "closed", "is", { thing, which: isLocked ? "locked" : "open" });
}
