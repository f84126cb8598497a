import type { Problem, Problems } from "@kit/core";
import { check, fail, mapProblems, parseJson, placer, quote } from "@kit/core/internal";
import { type Either, flatMap, left, right } from "fp-ts/lib/Either.js";
import { directions } from "../direction.js";
import type { Rule } from "../language/rule.js";
import type { ParsedMap } from "../map.js";
import { idMaker, tidy } from "../names.js";
import { survey } from "../survey.js";
import { summed } from "../warnings.js";
import { checkMap } from "../world/link.js";
import { BUILT_IN, conjunction, isPlace, type Setting } from "./facts.js";
import { type Entity, type Fact, type Game, gameSchema, show } from "./game.js";
import { bound, changesOf, type Instance, instancesOf, isOwnLaw, MOST_INSTANCES, rulesFor } from "./ground.js";
import { withoutHands } from "./hands.js";
import { type Logic, readLogic } from "./logic.js";
import { piecesOf } from "./prose.js";

type Lose = (what: string, path: string) => void;

/** The game's ids as ours, what can change in it, and the instances of its own laws. */
function settingOf(game: Game, logic: Logic): Either<Problems, { setting: Setting; instances: Instance[] }> {
  const types = new Map(game.infos.map(({ id, type }) => [id, type]));
  const is = (id: string | undefined, ...kinds: string[]): boolean =>
    kinds.some((kind) => logic.isA(types.get(id ?? "") ?? "", kind));
  const named = game.infos.filter(
    ({ id }) =>
      is(id, "r", "o", "c", "s", "d") ||
      game.world.some((fact) => fact.name === "at" && fact.args[0] === id && id !== "P"),
  );
  const nextId = idMaker(named.map(({ id, name }) => tidy(name || id)));
  const initial = new Set(game.world.map(show));
  const hasLid = (id: string | undefined): boolean =>
    ["open", "closed", "locked"].some((name) => initial.has(`${name}(${id})`));
  const moves = ({ name, args: [first, second] }: Fact): boolean =>
    isPlace({ name, args: [] })
      ? first === "P" || (is(first, "o") && (second === "I" || is(second, "r", "c", "s")))
      : name === "free" || (/^(?:open|closed|locked)$/.test(name) && hasLid(first));
  const laws = logic.laws.filter(isOwnLaw);
  const given = new Set(laws.flatMap(({ gives }) => gives.map(({ name }) => name)));
  const possible = (fact: Fact): boolean =>
    initial.has(show(fact)) || (BUILT_IN.has(fact.name) ? moves(fact) : given.has(fact.name));
  let instances: Instance[] = [];
  for (const law of laws) {
    const found = instancesOf(law, logic, game.infos, possible);
    if (!found || instances.length + found.length > MOST_INSTANCES) {
      const message = `The rule ${quote(law.name)} fits too many things: a game's own rules are over the limit of ${MOST_INSTANCES.toLocaleString("en")} choices of things.`;
      return fail("too-large", message, { path: "KB.logic" });
    }
    instances = instances.concat(found);
  }
  const ids = new Map(named.map(({ id, name }) => [id, nextId(tidy(name || id))]));
  // An instance that can never run changes nothing, which may rule out more of them.
  for (;;) {
    const changed = new Set(
      instances
        .map(changesOf)
        .flatMap(({ made, ended }) => [
          ...made.map(show).filter((fact) => !initial.has(fact)),
          ...ended.map(show).filter((fact) => initial.has(fact)),
        ]),
    );
    const setting = {
      ids,
      initial,
      canChange: (fact: Fact) => (BUILT_IN.has(fact.name) ? moves(fact) : changed.has(show(fact))),
    };
    const live = instances.filter((instance) => conjunction(setting, bound(instance, instance.law.needs)) !== false);
    if (live.length === instances.length) return right({ setting, instances });
    instances = live;
  }
}

function questRules({ quests }: Game, setting: Setting, lose: Lose): { rules: Rule[]; goal: object | undefined } {
  const done = (nth: number): string => `quest ${nth + 1}`;
  const failed = (nth: number): string => `quest ${nth + 1} failed`;
  const rulesOf = (field: "win_events" | "fail_events", nth: number, outcome: Rule, barring: string[]): Rule[] =>
    (quests[nth]?.[field] ?? []).flatMap((facts) => {
      const conditions = conjunction(setting, facts);
      if (conditions === undefined) lose(`an event of ${facts.map(show).join(", ")}`, `quests[${nth}]`);
      if (!conditions) return [];
      return [
        { ...conditions, unless: [...(conditions.unless ?? []), ...barring.map((flag) => ({ flag }))], ...outcome },
      ];
    });
  // To fail an optional quest only forfeits its reward.
  const failures = quests.map(({ optional }, nth) =>
    rulesOf("fail_events", nth, { do: [optional ? { set: failed(nth) } : { end: "lost" }] }, [done(nth)]),
  );
  const wins = quests.map(({ reward, optional }, nth) => {
    const barring = optional && failures[nth]?.length ? [done(nth), failed(nth)] : [done(nth)];
    return rulesOf("win_events", nth, { do: [{ set: done(nth) }], ...(reward !== 0 && { score: reward }) }, barring);
  });
  // A quest that cannot be done still needs a rule that sets its flag, so that the game is truly unwinnable.
  const never = (nth: number): Rule[] => [{ if: [{ flag: done(nth) }], do: [{ set: done(nth) }] }];
  for (const [nth, { repeatable }] of quests.entries())
    if (repeatable) lose("the repeats of a quest, which scores once", `quests[${nth}]`);
  const needed = quests.flatMap(({ win_events, optional }, nth) =>
    win_events.length > 0 && !optional ? [{ flag: done(nth) }] : [],
  );
  return {
    rules: [...failures.flat(), ...wins.flatMap((rules, nth) => (rules.length > 0 ? rules : never(nth)))],
    goal: needed.length > 0 ? { if: needed } : undefined,
  };
}

function placesOf(game: Game, logic: Logic, setting: Setting, lose: Lose): object {
  const { ids, initial } = setting;
  const facts = new Map<string, Fact[]>();
  for (const fact of game.world) {
    const key = `${fact.name} ${fact.args.at(-1)}`;
    facts.set(key, [...(facts.get(key) ?? []), fact]);
  }
  /** The first arguments of the facts that end in this one. */
  const subjects = (name: string, last: string): string[] =>
    (facts.get(`${name} ${last}`) ?? []).flatMap(({ args }) => ids.get(args[0] ?? "") ?? []);
  const pieces = (entity: Entity): ReturnType<typeof piecesOf> =>
    piecesOf(entity, setting, (what) => lose(what, `infos[${game.infos.indexOf(entity)}]`));
  const head = ({ id, name }: Entity): object => ({ id: ids.get(id), name: name || id });
  const room = (entity: Entity): object => {
    const exits = directions.flatMap((way) =>
      (facts.get(`${way}_of ${entity.id}`) ?? []).slice(0, 1).flatMap(({ args: [to = ""] }) => {
        const door = facts.get(`link ${to}`)?.find(({ args }) => args[0] === entity.id)?.args[1];
        if (door === undefined && !initial.has(`free(${entity.id}, ${to})`)) return [];
        return [[way, { to: ids.get(to), ...(door !== undefined && { door: ids.get(door) }) }]];
      }),
    );
    const details = pieces(entity).map((piece) => ({ ...piece, say: piece.say.replace(/\s+/g, " ") }));
    const description = details[0] && !details[0].if && !details[0].unless ? details.shift()?.say : undefined;
    return {
      ...head(entity),
      description,
      details: details.length > 0 ? details : undefined,
      contents: subjects("at", entity.id),
      exits: Object.fromEntries(exits),
    };
  };
  const item = (entity: Entity): object => {
    const { id, type, synonyms } = entity;
    const is = (kind: string): true | undefined => logic.isA(type, kind) || undefined;
    const has = (name: string): true | undefined => initial.has(`${name}(${id})`) || undefined;
    const openable = has("open") ?? has("closed") ?? has("locked");
    const [key] = openable ? subjects("match", id) : [];
    const contents = [...subjects("in", id), ...subjects("on", id)];
    // The engine says whether a thing is open, so only what is always true is kept.
    const description =
      pieces(entity)
        .flatMap((piece) => (piece.if || piece.unless ? [] : piece.say))
        .join(" ") || undefined;
    const locked = key === undefined ? has("locked") : has("closed") && false;
    const lid = { openable, open: has("open"), key, locked };
    return {
      ...head(entity),
      description,
      aliases: synonyms ?? undefined,
      fixed: !is("o") || undefined,
      container: is("c"),
      supporter: is("s"),
      contents: contents.length > 0 ? contents : undefined,
      ...lid,
    };
  };
  const entities = game.infos.filter(({ id }) => ids.has(id));
  const inventory = subjects("in", "I");
  return {
    start: ids.get(game.world.find(({ name, args }) => name === "at" && args[0] === "P")?.args[1] ?? ""),
    inventory: inventory.length > 0 ? inventory : undefined,
    rooms: entities.filter(({ type }) => logic.isA(type, "r")).map(room),
    items: entities.filter(({ type }) => !logic.isA(type, "r")).map(item),
  };
}

function translate(original: Game): Either<Problems, ParsedMap> {
  const lost = new Map<string, Problem>();
  const lose: Lose = (what, path) =>
    void lost.set(what, lost.get(what) ?? { code: "not-kept", message: `Not kept: ${what}.`, path });
  const { game, logic, carryLimit } = withoutHands(original, readLogic(original.KB.logic));
  const grounded = settingOf(game, logic);
  if (grounded._tag === "Left") return grounded;
  const { setting, instances } = grounded.right;
  const own = rulesFor(instances, setting, (what) => lose(what, "KB.logic"));
  const quests = questRules(game, setting, lose);
  const events = game.quests.flatMap(({ win_events, fail_events }) => [...win_events, ...fail_events]);
  const read = new Set([...logic.laws.map(({ needs }) => needs), ...events].flat().map(({ name }) => name));
  for (const [nth, { name }] of game.world.entries())
    if (!BUILT_IN.has(name) && !read.has(name))
      lose(`the facts ${quote(name)}, which no rule or quest reads`, `world[${nth}]`);
  const world = {
    intro: game.objective || undefined,
    carryLimit,
    ...placesOf(game, logic, setting, lose),
    verbs: own.verbs.length > 0 ? own.verbs : undefined,
    rules: [...own.rules, ...quests.rules],
    goal: quests.goal,
  };
  // A trip through JSON leaves out the fields that are undefined.
  const map = checkMap(JSON.parse(JSON.stringify(world)));
  if (map._tag === "Left")
    return left(
      mapProblems(map.left, ({ code, message }) => ({
        code,
        message: `This game makes no valid story: ${message}`,
        path: "world",
      })),
    );
  return right({
    map: map.right,
    warnings: summed([...lost.values(), ...survey(map.right, () => ({ path: "world" }))]),
  });
}

export function readTextWorld(text: string): Either<Problems, ParsedMap> {
  const read = flatMap(
    flatMap(parseJson(text, "map"), (raw) => check(gameSchema, raw, "The TextWorld game")),
    translate,
  );
  if (read._tag === "Left") return left(mapProblems(read.left, placer(text, read.left)));
  const { map, warnings } = read.right;
  return right({ map, warnings: warnings.map(placer(text, warnings)) });
}
