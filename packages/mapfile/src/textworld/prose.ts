// Descriptions, with Inform's `[if …]` marks.
import { quote } from "@kit/core/internal";
import type { Conditions } from "../language/conditions.js";
import type { Detail } from "../map.js";
import { conjunction, type Setting } from "./facts.js";
import type { Entity, Fact } from "./game.js";

// The engine lists what things hold, so the sentences that do are left to it.
const ABOUT_CONTENTS = /there is (?:something|nothing)|contains nothing|^a list of/;

/** A description as pieces, each with the conditions under which it is shown. */
export function piecesOf(entity: Entity, setting: Setting, lose: (what: string) => void): Detail[] {
  const pieces: Detail[] = [];
  let conditions: Conditions | false | undefined = {};
  let passed: Fact[] = [];
  for (const [, mark, text = ""] of (entity.desc ?? "")
    .replaceAll("[noun]", entity.noun || entity.name || "")
    .matchAll(/\[([^[\]]*)\]|([^[]+)/g)) {
    const test = /^(?:else )?if (.*)/.exec(mark ?? "")?.[1];
    const [, subject = entity.id, state] = /^(?:(\S+) is )?(open|closed|locked)$/.exec(test ?? "") ?? [];
    if (mark === undefined) {
      if (conditions && text.trim() !== "") pieces.push({ ...conditions, say: text.trim() });
    } else if (mark === "end if") {
      conditions = {};
      passed = [];
    } else if (state || mark === "otherwise") {
      // A thing is in just one of the three states, so only the last branch needs to deny the others.
      const rest = ["open", "closed", "locked"].filter((name) => !passed.some((fact) => fact.name === name));
      const args = state ? [subject] : (passed[0]?.args ?? []);
      const facts =
        state || rest.length === 1
          ? [{ name: state ?? rest[0] ?? "", args }]
          : passed.map(({ name }) => ({ name: `not_${name}`, args }));
      conditions = facts.length > 0 && conjunction(setting, facts);
      passed.push(...facts);
    } else {
      if (!ABOUT_CONTENTS.test(mark)) lose(`the mark ${quote(`[${mark}]`)} in a description`);
      if (test !== undefined) conditions = false;
    }
  }
  return pieces;
}
