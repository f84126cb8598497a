import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kit, scratch } from "../../../test/kit.js";

function folderWith(board) {
  const folder = scratch();
  writeFileSync(join(folder, "b.txt"), board);
  return folder;
}

const BOARD = "\ufeff>.=.#\r\n.#..╡\r\npipes: LR BL TR\r\n";
const byHints = (pipes) => `${"h\n".repeat(pipes)}f`;

test("a --board level is drawn, refuses clicks on fixed and blocked tiles, and is won by following hints", () => {
  const { stdout, status } = kit(["pipes", "--board", "b.txt"], `2 0\n4 0\n0 2\n${byHints(3)}`, folderWith(BOARD));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /──□──[\s\S]*□ reservoir {2}⊃ end pipe[\s\S]*belongs to the level[\s\S]*is blocked[\s\S]*outside/,
  );
  expect(stdout).toMatch(/Try column 1, row 0[\s\S]*══■══[\s\S]*Score: 400 .*You won!\n$/);
});

test("a board's save opens without its file, undoes and replays", () => {
  const folder = folderWith(BOARD);
  kit(["pipes", "--board", "b.txt", "--save", "s"], "1 0\n0 1\nk", folder);
  rmSync(join(folder, "b.txt"));
  expect(kit(["pipes", "--load", "s"], `u${byHints(2)}k`, folder).stdout).toMatch(/You won!\n$/);
  expect(kit(["replay", "s"], "", folder).stdout).toMatch(/pipes-mania, won .* score 400/);
});

test("the campaign advances only after a win, and continues from a save", () => {
  const folder = scratch();
  expect(kit(["pipes", "--campaign", "--save", "s"], `n${byHints(4)}nk`, folder).stdout).toMatch(
    /Level 1: [\s\S]*Win this level first[\s\S]*That is par! Press n[\s\S]*Level 2: /,
  );
  expect(kit(["pipes", "--load", "s"], `${byHints(8)}n`, folder).stdout).toMatch(/Level 2: [\s\S]*Level 3: /);
});

test("a campaign level is served as JSON", () => {
  const { view } = JSON.parse(kit(["pipes", "--campaign", "--level", "10", "--json"]).stdout);
  expect(view).toMatchObject({ width: 10, height: 7 });
});

test.each([
  ["--board b.txt", /^b.txt:2: column 3: "\?" is not a sign/],
  ["--board nowhere", /^nowhere: cannot be read/],
  ["--board b.txt --campaign", /--campaign cannot be used with --board/],
  ["--campaign --arcade", /--arcade cannot be used with --campaign/],
  ["--campaign --level 11", /from 1 to 10/],
])("kit pipes %s fails with a plain message", (words, message) => {
  expect(kit(["pipes", ...words.split(" ")], "", folderWith(">..\n..?\npipes: LR"))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a hint suggests undo once a win is out of reach", () => {
  const { stdout } = kit(["pipes", "--board", "b.txt"], "0 1\nh", folderWith(BOARD));
  expect(stdout).toContain("A win is out of reach from here. Press u to undo.");
});
