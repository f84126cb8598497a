// Published stories, with the network off.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { loadMap } from "@kit/adventure";
import { runTests } from "@kit/adventure/testing";
import { orThrow } from "@kit/core";
import { describe, expect, test } from "vitest";
import { kit, root, scratch } from "../../terminal/test/kit.js";
import {
  download,
  hasBrowser,
  moves,
  PHONE,
  press,
  sees,
  seriousViolations,
  slider,
  spotOf,
  touch,
  upload,
  visit,
} from "./browser.js";

const saltmarrow = readFileSync(join(root, "examples/worlds/saltmarrow.yaml"), "utf8");
const storyCalled = (title, rules = "[]") =>
  `title: ${JSON.stringify(title)}\nrooms:\n  - { name: Hall, contents: [key], exits: { north: Yard } }\n  - { name: Yard, exits: { south: Hall } }\nrules: ${rules}`;

/** Returns the page's path. */
function publish(story, { folder = scratch(), name = "index.html", flags = [] } = {}) {
  writeFileSync(join(folder, "story.yaml"), story);
  expect(kit(["publish", "story.yaml", name, ...flags], "", folder).status).toBe(0);
  return join(folder, name);
}

const open = (file, options) => visit(pathToFileURL(file).href, { offline: true, ...options });

async function type(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.getByLabel("Command").press("Enter");
}

const walkthrough = () =>
  kit(["map", "solve", join(root, "examples/worlds/saltmarrow.yaml"), "--ending", "saved"])
    .stdout.trim()
    .split("\n");

test("the page is small, and the story cannot be read in it", () => {
  const page = readFileSync(publish(saltmarrow), "utf8");
  expect(gzipSync(page).length).toBeLessThan(200_000);
  expect(page).not.toMatch(/bladderwrack|HYMN|pendulum/);
});

test("publish refuses a story with errors, and replaces only a published page", () => {
  const folder = scratch();
  const page = publish(storyCalled("One"), { folder });
  publish(storyCalled("Two"), { folder });
  writeFileSync(join(folder, "mine.html"), "<p>Mine</p>");
  expect(kit(["publish", "story.yaml", "mine.html"], "", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(kit(["publish", "story.yaml", "story.yaml", "--force"], "", folder).status).toBe(1);
  writeFileSync(join(folder, "story.yaml"), "rooms: [{ name: A, exits: { up: B } }]");
  expect(kit(["publish", "story.yaml", "index.html"], "", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("story.yaml:1"),
  });
  expect([readFileSync(page, "utf8"), readFileSync(join(folder, "mine.html"), "utf8")]).toEqual([
    expect.stringContaining("<title>Two"),
    "<p>Mine</p>",
  ]);
});

describe.skipIf(!hasBrowser)("a published story", () => {
  test("a scroll that starts on the slider leaves it where it is", async () => {
    const page = await open(publish(storyCalled("Scroll")), PHONE);
    await type(page, "n. s. n");
    await slider(page).evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [x, y] = await spotOf(slider(page), 0.1);
    await touch(page, ...[0, 20, 40].map((by) => [[x, y + by]]));
    expect([await moves(page), await page.locator(".replay span").textContent()]).toEqual([3, "3 / 3"]);
  });

  test("a game that is rewound and played differently is kept too, and can be gone back to", async () => {
    const page = await open(publish(storyCalled("Twice")));
    await type(page, "n. s. n. s. n");
    await slider(page).fill("0");
    await type(page, "get key");
    await sees(page, "Your game of 5 moves is kept too.");
    await page.reload();
    expect(await moves(page)).toBe(1);
    await page.getByRole("button", { name: "5 moves · Yard" }).click();
    await page.getByRole("button", { name: "1 move · Hall" }).waitFor();
    expect(await moves(page)).toBe(5);
  });

  test.each([
    ["a desk", {}],
    ["a phone", PHONE],
  ])("Saltmarrow is won from a file on %s, with a hint and a reload on the way", async (_, options) => {
    const page = await open(publish(saltmarrow), options);
    await sees(page, "by the kit project");
    await press(page, "Hint");
    await sees(page, "Try: ");
    const commands = walkthrough();
    await type(page, commands.slice(0, 40).join(". "));
    await type(page, "* Lovely gull.");
    await page.reload();
    expect(await moves(page)).toBe(40);
    expect(await seriousViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await type(page, commands.slice(40).join(". "));
    await sees(page, "You won, with 105 of 105 points.");

    const transcript = await download(page, () => press(page, "Transcript"));
    expect(transcript).toContain("# Lovely gull.");
    expect(runTests(orThrow(loadMap(saltmarrow)), transcript).ok).toBe(true);
  });

  test.each([
    ["that has no storage, on a phone", "allow-scripts", PHONE],
    ["that has storage", "allow-scripts allow-same-origin allow-forms", {}],
  ])("Saltmarrow is won in a sandboxed frame %s", async (_, sandbox, options) => {
    const folder = scratch();
    publish(saltmarrow, { folder, name: "game.html" });
    const frameHtml = `<iframe title="Game" sandbox="${sandbox}" src="game.html" style="width:100%;height:95vh;border:0"></iframe>`;
    writeFileSync(
      join(folder, "host.html"),
      `<meta name="viewport" content="width=device-width"><h1 hidden>Host</h1>${frameHtml}`,
    );
    const page = await open(join(folder, "host.html"), options);
    const frame = page.frameLocator("iframe");
    const hasStorage = sandbox.includes("same-origin");
    const commands = walkthrough();
    await type(frame, "hint");
    await sees(frame, "Try: ");
    await frame.getByLabel("Command").fill(commands[0]);
    await press(frame, "Go");
    await sees(frame, "Under the weed");
    expect(await frame.getByText("will not be kept").count()).toBe(hasStorage ? 0 : 1);
    await page.reload();
    await type(frame, commands.slice(hasStorage ? 1 : 0).join(". "));
    await sees(frame, "You won, with 105 of 105 points.");
  });

  test("a title and a description that hold </script> stay text", async () => {
    const nasty = `</script></title><!--<script><img src=x onerror="alert(1)">"é😀$&`;
    const story = JSON.stringify({ title: nasty, author: nasty, rooms: [{ name: nasty, description: `D ${nasty}` }] });
    const page = await open(publish(story));
    expect(await page.title()).toBe(nasty);
    expect(await page.getByRole("log").textContent()).toContain(`D ${nasty}`);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("two stories keep their own games, and a new version offers to replay the old one", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }));
    await type(page, "get key. north. drop key");
    const save = await download(page);
    await page.goto(pathToFileURL(publish(storyCalled("Two"), { folder, name: "two.html" })).href);
    expect([await moves(page), await page.getByText("earlier version").count()]).toEqual([0, 0]);
    await upload(page, "Load", save);
    await sees(page, "a save of another story");

    const mended = storyCalled("One", "[{ when: { drop: key }, refuse: Keep it. }]");
    await page.goto(pathToFileURL(publish(mended, { folder, name: "new.html" })).href);
    await page.reload();
    await sees(page, "You played 3 moves of an earlier version");
    await press(page, "Replay my game");
    await sees(page, '2 of your 3 moves could be played. "drop key" no longer works: Keep it.');
    await page.reload();
    expect([await moves(page), await page.getByText("earlier version").count()]).toEqual([2, 0]);
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    expect(await moves(page)).toBe(3);
  });

  test("on a scrolled phone the offer is in view, and the replay keeps a playtester's notes", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }), PHONE);
    for (const line of ["get key", "* Which door?", "north"]) await type(page, line);
    publish(storyCalled("One", "[{ when: { drop: key }, refuse: Keep it. }]"), { folder });
    await page.reload();
    await sees(page, "earlier version");
    await page.evaluate(() => scrollTo(0, 200));
    expect((await page.getByText("earlier version").boundingBox()).y).toBeGreaterThanOrEqual(0);
    await press(page, "Replay my game");
    const transcript = await download(page, () => press(page, "Transcript"));
    expect(transcript.match(/^[>#] .*/gm)).toEqual(["> get key", "# Which door?", "> north"]);
  });

  test("with --no-hints there are none, and completion and undo work", async () => {
    const page = await open(publish(storyCalled("One"), { flags: ["--no-hints"] }));
    await type(page, "hint");
    await sees(page, "This story has no hints.");
    expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(0);
    await page.getByLabel("Command").pressSequentially("get k", { delay: 30 });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await sees(page, "You now have the key.");
    await press(page, "Undo");
    expect(await moves(page)).toBe(0);
  });

  test("the workshop's Publish gives the same file", async () => {
    const page = await visit("workshop");
    await upload(page, "Choose a map", saltmarrow, "saltmarrow.yaml");
    await sees(page, "Opened saltmarrow.yaml");
    const published = await download(page, () => press(page, "Publish"));
    expect(published === readFileSync(publish(saltmarrow), "utf8")).toBe(true);
  });
});
