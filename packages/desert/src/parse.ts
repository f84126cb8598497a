import type { Problem, Problems } from "@kit/core";
import { check, fields, isRecord, seed, unlessProblems, whole } from "@kit/core/internal";
import { type Either, left } from "fp-ts/lib/Either.js";
import type * as v from "valibot";
import { type Config, crowding, defaultConfig, MAX_SIGHT } from "./config.js";

const percent = whole(1, 99);
const likelihoodSchema = fields({
  treasure: percent,
  water: percent,
  portal: percent,
  lava: percent,
  lavaAdjacent: percent,
  worm: percent,
});
const configSchema: v.GenericSchema<unknown, Config> = fields({
  sight: whole(1, MAX_SIGHT),
  maxWater: whole(1),
  seed: seed(),
  wormSize: whole(0),
  likelihood: likelihoodSchema,
});

/** Checked apart from the rest, so that this is reported along with any other mistake. */
function crowdingProblems(raw: unknown): Problem[] {
  const given = isRecord(raw) && isRecord(raw.likelihood) ? raw.likelihood : {};
  const share = (name: string): number => {
    const checked = check(percent, given[name], name);
    return checked._tag === "Right" ? checked.right : Number.NaN;
  };
  const shares = {
    ...defaultConfig.likelihood,
    water: share("water"),
    portal: share("portal"),
    lava: share("lava"),
    lavaAdjacent: share("lavaAdjacent"),
  };
  return crowding(shares).map((lava) => ({
    code: "no-room-for-sand",
    message: `water, portal and ${lava} add up to ${shares.water + shares.portal + shares[lava]}. They must stay under 100, to leave room for sand.`,
    path: `likelihood.${lava}`,
  }));
}

/** Checks a config that comes from outside, and lists everything wrong with it. Each problem's `path` names its field. */
export function parseConfig(raw: unknown): Either<Problems, Config> {
  const checked = check(configSchema, raw, "The config");
  const crowded = crowdingProblems(raw);
  return checked._tag === "Left" ? left([...checked.left, ...crowded]) : unlessProblems(crowded, checked.right);
}
