import { dump } from "js-yaml";
import { directions } from "../direction.js";
import type { Rule, WrittenRule } from "../language/rule.js";
import { choicesOf, type Exit, type GameMap, type Room } from "../map.js";

function withoutOwnId<Named extends { readonly id: string; readonly name: string }>({ id, ...rest }: Named): object {
  return id === rest.name ? rest : { id, ...rest };
}

const shortExit = (exit: Exit): Exit | string => (Object.keys(exit).length === 1 ? exit.to : exit);

function shortRoom(room: Room): object {
  const { exits: _, contents, ...rest } = room;
  const exits = directions.flatMap((direction) => {
    const exit = room.exits[direction];
    return exit ? [[direction, exit.otherwise?.length ? choicesOf(exit).map(shortExit) : shortExit(exit)]] : [];
  });
  return {
    ...withoutOwnId(rest),
    ...(contents.length > 0 && { contents }),
    ...(exits.length > 0 && { exits: Object.fromEntries(exits) }),
  };
}

function shortRule({ later, ...rule }: Rule): WrittenRule {
  if (!later || rule.say === undefined) return rule;
  const texts = [rule.say, ...later.texts];
  return { ...rule, say: later.loops ? { cycle: texts } : { sequence: texts } };
}

// The world, a list in it, an entry, a field of that: anything deeper goes on one line.
const FLOW_LEVEL = 4;

export function writeWorld(map: GameMap, format: "yaml" | "json"): string {
  const world = {
    ...map,
    rooms: map.rooms.map(shortRoom),
    items: map.items?.map(withoutOwnId),
    people: map.people?.map(withoutOwnId),
    rules: map.rules?.map(shortRule),
  };
  if (format === "json") return `${JSON.stringify(world, null, 2)}\n`;
  return dump(world, {
    noRefs: true,
    skipInvalid: true,
    lineWidth: 120,
    flowLevel: FLOW_LEVEL,
    flowBracketPadding: true,
  });
}
