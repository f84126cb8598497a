import type { Direction } from "@kit/mapfile";

/** What a player can do. Items and people are given by id, or by any full name in any letter case. */
export type Action =
  | { readonly type: "move"; readonly direction: Direction }
  /** `from` is a container or a supporter. It tells apart copies that lie in different places. */
  | { readonly type: "pickup"; readonly item: string; readonly from?: string }
  | { readonly type: "drop"; readonly item: string }
  | { readonly type: "use"; readonly item: string }
  | { readonly type: "unlock"; readonly direction: Direction }
  | { readonly type: "examine"; readonly thing: string }
  | { readonly type: "talk"; readonly person: string; readonly topic?: string }
  | { readonly type: "give"; readonly item: string; readonly person: string }
  /** Any other verb, standard or an author's. Only a world that has a rule or a property for it accepts one. */
  | {
      readonly type: "do";
      readonly verb: string;
      readonly thing?: string;
      readonly target?: string;
      /** What fills the verb's NUMBER or TEXT, in a story that reads it. */
      readonly text?: string;
    };

/** What happened. Rooms, items and people are ids. More kinds may be added. */
export type Event =
  | { readonly type: "moved"; readonly room: string }
  | { readonly type: "picked-up"; readonly item: string }
  | { readonly type: "dropped"; readonly item: string }
  | { readonly type: "received"; readonly item: string }
  | { readonly type: "gave"; readonly item: string; readonly person: string }
  | { readonly type: "unlocked"; readonly direction: Direction; readonly key: string; readonly consumed: boolean }
  /** A `do` had its ordinary effect. */
  | { readonly type: "did"; readonly verb: string; readonly thing?: string; readonly target?: string }
  | { readonly type: "came"; readonly person: string }
  | { readonly type: "left"; readonly person: string }
  | { readonly type: "lit" }
  | { readonly type: "darkened" }
  | { readonly type: "said"; readonly text: string }
  /** A rule's `emit`, for an app's sound or picture. */
  | { readonly type: "emitted"; readonly name: string }
  | { readonly type: "scored"; readonly points: number }
  | { readonly type: "won" }
  | { readonly type: "lost" };

/** Why an action was refused. More codes may be added. */
export type RefusalCode =
  | "game-over"
  | "no-exit"
  | "locked"
  | "not-here"
  | "not-carried"
  | "fixed"
  | "not-locked"
  | "which-exit"
  | "no-person"
  | "no-effect"
  | "forbidden"
  | "no-verb"
  | "closed"
  | "open"
  | "already"
  | "wrong-key"
  | "hands-full"
  | "in-itself"
  | "aboard"
  | "not-aboard";

export type Do = Extract<Action, { type: "do" }>;

export function doAction(verb: string, thing?: string, target?: string, text?: string): Do {
  if (text !== undefined) return { ...doAction(verb, thing, target), text };
  if (thing === undefined) return { type: "do", verb };
  return target === undefined ? { type: "do", verb, thing } : { type: "do", verb, thing, target };
}
