// Each game, once through the real command. The end-to-end tests try the rest of it.
import { expect, test } from "vitest";
import { kit, root } from "../../../test/kit.js";

test.each([
  ["adventure examples/worlds/cloak.yaml", "w\nhang cloak on hook\ne\ns\nread message\n", "You have won!"],
  ["pipes --example firstGame", "\x1b[C\r\x1b[<0;18;5M3 2\n3 3\n2 3\n1 3\nf", "You won!"],
  ["desert --yes --seed 1", "wddddssdddddds", "You won!"],
])("kit %s can be played to a win", (words, input, ending) => {
  expect(kit(words.split(" "), input, root)).toMatchObject({ status: 0, stdout: expect.stringContaining(ending) });
});
