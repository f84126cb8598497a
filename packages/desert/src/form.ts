// A config as questions and typed answers, for menus, flags and web forms.
import type { Problems } from "@kit/core";
import { mapProblems } from "@kit/core/internal";
import { type Either, left } from "fp-ts/lib/Either.js";
import { type Config, defaultConfig, LIKELIHOODS, type Likelihoods } from "./config.js";
import { parseConfig } from "./parse.js";

/** The name of a question on a config form. */
export type ConfigField = Exclude<keyof Config, "likelihood"> | keyof Likelihoods;

/** The questions of a config form, in order. The labels may be reworded. */
export const configFields: readonly { readonly name: ConfigField; readonly label: string }[] = [
  { name: "sight", label: "Sight" },
  { name: "maxWater", label: "Max water" },
  { name: "seed", label: "Seed" },
  { name: "treasure", label: "Treasure %" },
  { name: "water", label: "Water %" },
  { name: "portal", label: "Portal %" },
  { name: "lava", label: "Lava %" },
  { name: "lavaAdjacent", label: "Lava beside lava %" },
  { name: "worm", label: "Worm %" },
  { name: "wormSize", label: "Worm size" },
];

/** A config's answer to one question of the form. */
export function configAnswer({ likelihood, ...rest }: Config, name: ConfigField): string {
  return String({ ...rest, ...likelihood }[name]);
}

/** `parseConfig` for typed answers. A blank or missing one takes the default. Each problem's `path` is a `ConfigField`. */
export function parseConfigForm(answers: Readonly<Partial<Record<ConfigField, string>>>): Either<Problems, Config> {
  const text = (name: ConfigField): string => answers[name]?.trim() || configAnswer(defaultConfig, name);
  const number = (name: ConfigField): unknown =>
    /^[+-]?\d+(?:\.\d+)? ?%?$/.test(text(name)) ? Number.parseFloat(text(name)) : text(name);
  const parsed = parseConfig({
    sight: number("sight"),
    maxWater: number("maxWater"),
    seed:
      String(Number(text("seed"))) === text("seed") && Number.isFinite(Number(text("seed")))
        ? Number(text("seed"))
        : text("seed"),
    wormSize: number("wormSize"),
    likelihood: Object.fromEntries(LIKELIHOODS.map((name) => [name, number(name)])),
  });
  if (parsed._tag === "Right") return parsed;
  return left(
    mapProblems(parsed.left, (problem) => {
      const field = configFields.find(({ name }) => name === problem.path?.replace("likelihood.", ""));
      return field
        ? { ...problem, path: field.name, message: problem.message.replace(`${problem.path} `, `${field.label} `) }
        : problem;
    }),
  );
}
