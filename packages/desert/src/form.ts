// A config as questions and typed answers, for menus, flags and web forms.

import type { Problem, Problems } from "@kit/core";
import { formatPath, mapProblems } from "@kit/core/internal";
import { type Either, left } from "fp-ts/lib/Either.js";
import {
  type Config,
  crowding,
  crowdingMessage,
  defaultConfig,
  LIKELIHOODS,
  type Likelihoods,
  sandRivals,
} from "./config.js";
import { parseConfig } from "./parse.js";
import { addedNames, CLASSIC, type Rules, rulesOf } from "./rules.js";

/** The name of a question on a config form. */
export type ConfigField = Exclude<keyof Config, "likelihood"> | keyof Likelihoods;

const TITLES: readonly (readonly [ConfigField, string])[] = [
  ["sight", "Sight"],
  ["maxWater", "Max water"],
  ["seed", "Seed"],
  ["treasure", "Treasure"],
  ["water", "Water"],
  ["portal", "Portal"],
  ["lava", "Lava"],
  ["lavaAdjacent", "Lava beside lava"],
  ["worm", "Worm"],
  ["wormSize", "Worm size"],
];

function fieldOf(name: string, title: string, { likelihood }: Config): FormField {
  const unit = name in likelihood ? "%" : "";
  const isUsed = likelihood.lava > 0 || (name !== "lava" && name !== "lavaAdjacent");
  return { name, label: `${title} ${unit}`.trim(), title, unit, isUsed };
}

/** The questions of a config form, in order. The labels may be reworded. */
export const configFields: readonly { readonly name: ConfigField; readonly label: string }[] =
  /* @__PURE__ */ TITLES.map(([name, title]) => ({ name, label: fieldOf(name, title, defaultConfig).label }));

/** A question on a config form. */
export interface FormField {
  readonly name: string;
  /** Its `title`, and then any `unit`. */
  readonly label: string;
  readonly title: string;
  readonly unit: "%" | "";
  /** False for a question about lava, where the defaults have none. An app need not ask it. */
  readonly isUsed: boolean;
}

/** The questions of a desert's config, and the way from a config to typed answers and back. */
export interface ConfigForm<Setup> {
  readonly fields: readonly FormField[];
  /** A config's answer to one question. */
  readonly answer: (config: Setup, name: string) => string;
  /** Checks typed answers. A blank or missing one takes the default. Each problem's `path` names its question. */
  readonly parse: (answers: Readonly<Partial<Record<string, string>>>) => Either<Problems, Setup>;
  /** The names of the questions whose answers may mend a problem: several, where a sum is too large. */
  readonly causesOf: (problem: Problem) => readonly string[];
}

const answerOf = ({ likelihood, ...rest }: Config, name: string): string =>
  String(Reflect.get({ ...rest, ...likelihood }, name));

function formOf<Setup extends Config>(
  rules: Rules,
  parseSetup: (raw: unknown) => Either<Problems, Setup>,
  defaults: Config,
): ConfigForm<Setup> {
  const added = addedNames(rules);
  const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  const titles = [...TITLES, ...added.map((name) => [name, capital(name)] as const)];
  const fields = titles.map(([name, title]) => fieldOf(name, title, defaults));
  const causesOf = ({ code, path = "" }: Problem): string[] =>
    code === "no-room-for-sand" ? [...sandRivals(rules.tiles), path] : [path];
  const parse: ConfigForm<Setup>["parse"] = (answers) => {
    const text = (name: string): string => answers[name]?.trim() || answerOf(defaults, name);
    const number = (name: string): unknown =>
      /^[+-]?\d+(?:\.\d+)? ?%?$/.test(text(name)) ? Number.parseFloat(text(name)) : text(name);
    const parsed = parseSetup({
      sight: number("sight"),
      maxWater: number("maxWater"),
      seed:
        String(Number(text("seed"))) === text("seed") && Number.isFinite(Number(text("seed")))
          ? Number(text("seed"))
          : text("seed"),
      wormSize: number("wormSize"),
      likelihood: Object.fromEntries([...LIKELIHOODS, ...added].map((name) => [name, number(name)])),
    });
    if (parsed._tag === "Right") return parsed;
    const crowds = crowding(rules.tiles, (name) => Number(number(name)));
    const labelsOf = (name: string): string[] =>
      fields.filter((field) => field.name === name && (field.isUsed || number(name) !== 0)).map(({ label }) => label);
    return left(
      mapProblems(parsed.left, (problem) => {
        const field = fields.find(({ name }) => [name, formatPath(["likelihood", name])].includes(problem.path ?? ""));
        if (!field) return problem;
        const crowded = problem.code === "no-room-for-sand" && crowds.find(({ lava }) => lava === field.name);
        const message = crowded
          ? crowdingMessage([...crowded.others, crowded.lava].flatMap(labelsOf), crowded.sum)
          : problem.message.replace(`${problem.path} `, `${field.label} `);
        return { ...problem, path: field.name, message };
      }),
    );
  };
  return { fields, answer: answerOf, parse, causesOf };
}

/** The config form of `desert` or of a defined desert, with a question for each addition. */
export function configForm<Setup extends Config>(
  game: { readonly id: string; readonly parseSetup: (raw: unknown) => Either<Problems, Setup> },
  defaults: NoInfer<Setup>,
): ConfigForm<Setup> {
  return formOf(rulesOf(game), game.parseSetup, defaults);
}

/** A config's answer to one question of the form. */
export function configAnswer(config: Config, name: ConfigField): string {
  return answerOf(config, name);
}

/** `parseConfig` for typed answers. A blank or missing one takes the default. Each problem's `path` is a `ConfigField`. */
export function parseConfigForm(answers: Readonly<Partial<Record<ConfigField, string>>>): Either<Problems, Config> {
  return formOf(CLASSIC, parseConfig, defaultConfig).parse(answers);
}
