// `every`, `after` and routes: a counter of turns, and rules that wait for its readings.
import type { Rule } from "../language/rule.js";
import type { Person } from "../map.js";
import type { Expansion } from "./expansion.js";
import type { Origin, Traced } from "./plain.js";

export function withTimer(written: Traced, expansion: Expansion): Traced[] {
  const { every, after, in: room, if: all, unless: none, ...rule } = written;
  const turns = every ?? after;
  if (turns === undefined) return [written];
  const counter = expansion.newCounter(every === undefined ? `after ${turns}` : `every ${turns}`, turns);
  const origin: Origin = { ...rule.origin, form: "timer" };
  const tick = expansion.add({ when: "turn", in: room, if: all, unless: none, do: [{ counter, add: 1 }], origin });
  const due = { ...rule, if: [{ counter, equals: turns }] };
  return [
    tick,
    every === undefined ? { ...due, once: true } : { ...due, do: [{ counter, to: 0 }, ...(rule.do ?? [])] },
  ];
}

export function routeRules({ id, route }: Person, path: string, expansion: Expansion): Traced[] {
  if (!route) return [];
  const { rooms, every = 1, loop = true } = route;
  const counter = expansion.newCounter(`route of ${id}`, rooms.length * every);
  const all = route.if?.map((condition) => expansion.shared(condition)) ?? [];
  const none = route.unless?.map((condition) => expansion.shared(condition)) ?? [];
  const whileWalking = (rule: Rule): Traced =>
    expansion.add({
      ...rule,
      when: "turn",
      if: [...(rule.if ?? []), ...all],
      unless: [...none, { following: id }, { gone: id }],
      origin: { form: "route", path },
    });
  const stops = rooms.map((to, index) => {
    const stop = { if: [{ counter, equals: (index + 1) * every }], do: [{ person: id, to }] };
    if (index < rooms.length - 1) return whileWalking(stop);
    return whileWalking(loop ? { ...stop, do: [...stop.do, { counter, to: 0 }] } : { ...stop, once: true });
  });
  return [whileWalking({ do: [{ counter, add: 1 }] }), ...stops];
}
