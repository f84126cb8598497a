import { orThrow } from "@kit/core";
import { formatMap, parseMap, worldJsonSchema } from "@kit/mapfile";
import { expect, test } from "vitest";

const world = `start: Hall            # default: the first room
rooms:
  - name: Hall
    contents: [brass key]
    exits:
      north: Kitchen
      south: { to: Vault, key: brass key, consumesKey: true }
  - name: Kitchen
    exits: { south: Hall }
  - name: Vault
goal: { room: Vault }
`;
const read = (input) => orThrow(parseMap(input)).map;

test("a world reads with its defaults filled in", () => {
  expect(read(world)).toStrictEqual({
    start: "Hall",
    rooms: [
      {
        id: "Hall",
        name: "Hall",
        contents: ["brass key"],
        exits: { north: { to: "Kitchen" }, south: { to: "Vault", key: "brass key", consumesKey: true } },
      },
      { id: "Kitchen", name: "Kitchen", contents: [], exits: { south: { to: "Hall" } } },
      { id: "Vault", name: "Vault", contents: [], exits: {} },
    ],
    goal: { room: "Vault" },
  });
});

test.each([
  world
    .replace("true", "Yes")
    .replace("north: Kitchen", "north: KITCHEN\n      east: None")
    .replace("key: brass", "key: Brass"),
  `---\n${world.replace("- name: Vault", "- name: Vault\n    exits:\n    contents: ~")}...\n`,
  world.replaceAll(" ", "\u00a0"),
  `formatVersion: 1\n${world.replace("north: Kitchen", "north: Ｋｉｔｃｈｅｎ")}`,
  `// My world\n${JSON.stringify(read(world), null, 1)}`,
  JSON.stringify(read(world), null, "\t").replace("true", "true,"),
])("alternative spelling %# parses to the same world", (text) => expect(read(text)).toEqual(read(world)));

test("names that look like numbers, booleans or dates are read as strings", () => {
  expect(read("rooms: [{ name: 1.10, contents: [No, 007, 2020-01-01] }]").rooms[0]).toMatchObject({
    name: "1.10",
    contents: ["No", "007", "2020-01-01"],
  });
});

test("a lock given on one side of a door applies to both sides", () => {
  const { rooms } = read(
    "rooms: [{name: A, contents: [k], exits: {in: {to: B, door: d, key: k}}}, {name: B, exits: {out: {to: A, door: D}}}]",
  );
  expect(rooms[1].exits.out).toEqual({ to: "A", door: "d", key: "k" });
});

const rules = (text) => `${world}rules:\n  - ${text}\n`;

test.each([
  [world.replace("contents", "contnts"), 4, /no field "contnts". Did you mean "contents"/],
  [`${world}gaol:\n`, 12, /Did you mean "goal"/],
  [world.replace("key: brass key,", "key: ,"), 7, /key should be a name, not nothing/],
  [`formatVersion: 2\nweather: fine\n${world}`, 1, /newer version/],
  [world.replace("north", "n"), 6, /Did you mean "north"/],
  [world.replace("consumesKey", "locked"), 7, /the message that the player reads/],
  [rules("{ when: { move: up }, say: Round, floury and cross. }"), 13, /a comma inside \{ \} ends the text/],
  [rules('when: { move: up }\n    say: "Hello," she says.'), 14, /single quotes/],
  [world.replace("north", "nrth"), 6, /Did you mean "north"/],
  [world.replace("rooms", "romos"), 2, /Did you mean "rooms"/],
  [world.replace("north: Kitchen", "north: Kitchin"), 6, /no room "Kitchin". Did you mean "Kitchen"/],
  [world.replace("key: brass key", "key: bras key"), 7, /no item "bras key". Did you mean "brass key"/],
  [world.replace("room: Vault", "room: Valt"), 11, /Did you mean "Vault"/],
  [world.replace("true", "maybe"), 7, /should be true or false, not "maybe"/],
  [world.replace("- name: Vault", "- name: Vault\n  - name: Vault"), 11, /defined twice/],
  [world.replace("north: Kitchen", "north: Kitchen\n      north: Hall"), 7, /"north" is given twice/],
  [world.replace("name: Kitchen", "name: Kitchen: new"), 8, /Put quotes around/],
  [world.replace("key: brass key, ", ""), 7, /consumesKey but no key/],
  [world.replace("{ south: Hall }", "[Hall]"), 9, /should be a group of fields, not a list/],
  [rules("{ when: { uze: brass key }, say: x }"), 13, /Did you mean "use"/],
  [rules("{ if: [{ flag: lit }], say: x }"), 13, /No rule sets the flag "lit"/],
  [rules("{ when: { talk: Ada }, say: x }"), 13, /no person "Ada"/],
  [rules("{ when: { move: up }, refuse: x, do: [{ end: lost }] }"), 13, /changes nothing/],
  ['{\n"rooms": [\n{"name": "A" "exits": {}}]}', 3, /not valid JSON/],
  [`rooms: ${"[".repeat(5000)}`, 1, /limit of 100 levels/],
  [
    `rooms: []\na0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n")}`,
    19,
    /aliases.*limit/,
  ],
])("mistake %# in a world is reported at its line", (text, line, message) => {
  expect(parseMap(text).left).toContainEqual(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test("warnings about a world give their line numbers", () => {
  const { warnings } = orThrow(
    parseMap(`${world.replace("    exits: { south: Hall }\n", "")}items:\n  - name: bras key\n`),
  );
  expect(warnings).toMatchObject([
    { code: "no-way-back", line: 6 },
    { code: "absent-item", line: 12 },
  ]);
});

test("formatMap writes a locked exit on one line, in YAML flow style", () => {
  expect(orThrow(formatMap(read(world), "yaml"))).toContain(
    "      south: { to: Vault, key: brass key, consumesKey: true }",
  );
});

test("world.schema.json matches the schema that worldJsonSchema generates", async () => {
  const schema = worldJsonSchema();
  expect(schema.properties.rooms.items).toMatchObject({
    required: ["name"],
    additionalProperties: false,
    properties: { name: { $ref: "#/$defs/name" } },
  });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../world.schema.json");
});

test("a rule that an earlier one hides is a warning", () => {
  const { warnings } = orThrow(
    parseMap(rules("{ when: { move: up }, refuse: No. }\n  - { when: { move: up }, in: Hall, refuse: Never. }")),
  );
  expect(warnings).toMatchObject([{ code: "hidden-rule", line: 14 }]);
});

test("a YAML merge key works with 200,000 sources", () => {
  const { rooms } = read(
    `rooms:\n  - &a { name: A, contents: [x] }\n  - { <<: [${"{},".repeat(200_000)} *a], name: B }`,
  );
  expect(rooms[1]).toMatchObject({ name: "B", contents: ["x"] });
});

test("naming an item where a room is expected gets an error that suggests 'inside'", () => {
  const text = "rooms: [{ name: Hall, contents: [oven, dough] }]\ngoal: { if: [{ item: dough, in: oven }] }";
  expect(parseMap(text).left[0].message).toBe(
    'There is no room "oven". That is an item: what is in or on one is "inside" it.',
  );
});

test("a file that holds only a YAML anchor gets an error with a line number", () => {
  expect(parseMap("&T").left).toMatchObject([{ line: 1 }]);
});

test("scenery in a translation needs no verb for picking up", () => {
  const { warnings } = orThrow(
    parseMap("language: fr\nrooms: [{ name: A, contents: [mur] }]\nitems: [{ name: mur, scenery: true }]"),
  );
  expect(warnings.map(({ code }) => code)).not.toContain("untypable-verb");
});

test("a message must spell a counter as the story does", () => {
  const withText = (text) => parseMap(`rooms: [{ name: A }]\ncounters: { Coins: 3 }\nmessages: { no-exit: "${text}" }`);
  expect(withText("{Coins}")._tag).toBe("Right");
  expect(withText("{coins}").left[0].message).toMatch(/has no \{coins\}\. It has \{Coins\}/);
});

test("a key on an exit whose door is an item gets a warning, and one on the item does not", () => {
  const codesFor = (onExit, onItem) =>
    orThrow(
      parseMap(`rooms: [{ name: A, contents: [key], exits: { up: { to: B, door: gate, ${onExit} } } }, { name: B, exits: { down: A } }]
items: [{ name: gate, openable: true, ${onItem} }]`),
    ).warnings.map(({ code }) => code);
  expect([codesFor("key: key", ""), codesFor("", "key: key")]).toEqual([["key-off-door"], []]);
});
