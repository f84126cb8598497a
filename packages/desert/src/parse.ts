import type { Problem, Problems } from "@kit/core";
import { check, fields, isRecord, seed, unlessProblems, whole } from "@kit/core/internal";
import { type Either, left } from "fp-ts/lib/Either.js";
import type * as v from "valibot";
import { type Config, crowding, crowdingMessage, MAX_SIGHT } from "./config.js";
import { addedNames, CLASSIC, type Rules } from "./rules.js";

function configSchema(rules: Rules): v.GenericSchema<unknown, Config> {
  const percent = whole(rules.least, 99);
  return fields({
    sight: whole(1, MAX_SIGHT),
    maxWater: whole(1),
    seed: seed(),
    wormSize: whole(0),
    likelihood: fields({
      treasure: percent,
      water: percent,
      portal: percent,
      lava: percent,
      lavaAdjacent: percent,
      worm: percent,
      ...Object.fromEntries(addedNames(rules).map((name) => [name, percent])),
    }),
  });
}

/** Checked apart from the rest, so that this is reported along with any other mistake. */
function crowdingProblems(rules: Rules, raw: unknown): Problem[] {
  const given = isRecord(raw) && isRecord(raw.likelihood) ? raw.likelihood : {};
  const percent = whole(rules.least, 99);
  const share = (name: string): number => {
    const checked = check(percent, given[name], name);
    return checked._tag === "Right" ? checked.right : Number.NaN;
  };
  return crowding(rules.tiles, share).map(({ lava, others, sum }) => ({
    code: "no-room-for-sand",
    message: crowdingMessage([...others, lava], sum),
    path: `likelihood.${lava}`,
  }));
}

export function configParser(rules: Rules): (raw: unknown) => Either<Problems, Config> {
  const schema = configSchema(rules);
  return (raw) => {
    const checked = check(schema, raw, "The config");
    const crowded = crowdingProblems(rules, raw);
    return checked._tag === "Left" ? left([...checked.left, ...crowded]) : unlessProblems(crowded, checked.right);
  };
}

const parseClassic = /* @__PURE__ */ configParser(CLASSIC);

/** Checks a config that comes from outside, and lists everything wrong with it. Each problem's `path` names its field. */
export function parseConfig(raw: unknown): Either<Problems, Config> {
  return parseClassic(raw);
}
