// Published stories, with the network off.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { loadMap } from "@kit/adventure";
import { runTests } from "@kit/adventure/testing";
import { orThrow } from "@kit/core";
import { describe, expect, test } from "vitest";
import { kit, root, scratch } from "../../../test/kit.js";
import {
  button,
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
  type,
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

/** A story in a frame such as itch.io's. */
async function framed(story, attributes, options) {
  const folder = scratch();
  publish(story, { folder, name: "game.html" });
  const frame = `<iframe title="Game" src="game.html" style="border:0" ${attributes}></iframe>`;
  writeFileSync(join(folder, "host.html"), `<h1 hidden>Host</h1>${frame}`);
  const page = await open(join(folder, "host.html"), options);
  return { page, frame: page.frameLocator("iframe") };
}

const REFUSING = "[{ when: { drop: key }, refuse: Keep it. }]";
const otherGames = async (page) =>
  (await page.locator(".recent li > :first-child").allTextContents()).map((text) => text.split(" · ")[0]).sort();

const walkthrough = () =>
  kit(["map", "solve", join(root, "examples/worlds/saltmarrow.yaml"), "--ending", "saved"])
    .stdout.trim()
    .split("\n");

test("a published page is under 200 kB gzipped, and does not hold the story as plain text", () => {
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
  test("a scroll that starts on the slider does not move the slider", async () => {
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
    await sees(page, "Something glints");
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
    await sees(frame, "Something glints");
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

  test("a title and a description that contain </script> are shown as plain text", async () => {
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

  test("the offer to replay is visible on a scrolled phone, and the replay keeps a playtester's notes", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }), PHONE);
    for (const line of ["get key", "x key", "* Which door?", "north"]) await type(page, line);
    publish(storyCalled("One", "[{ when: { drop: key }, refuse: Keep it. }]"), { folder });
    await page.reload();
    await sees(page, "earlier version");
    await page.evaluate(() => scrollTo(0, 200));
    expect((await page.getByText("earlier version").boundingBox()).y).toBeGreaterThanOrEqual(0);
    await press(page, "Replay my game");
    const transcript = await download(page, () => press(page, "Transcript"));
    expect(transcript.match(/^[>#] .*/gm).slice(0, -1)).toEqual(["> get key", "> x key", "# Which door?", "> north"]);
  });

  test("every game of every version stays on the list, whole, until it is deleted", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }));
    await type(page, "n. s. n. s. n. s");
    await slider(page).fill("0");
    await type(page, "get key. north. drop key");
    publish(storyCalled("One", REFUSING), { folder });
    await page.reload();
    await type(page, "north");
    await press(page, "Replay my game");
    await sees(page, "2 of your 3 moves");
    await page.reload();
    await expect.poll(() => otherGames(page)).toEqual(["1 move", "3 moves", "6 moves"]);

    await page.getByRole("button", { name: "1 move ·" }).click();
    await page.reload();
    expect(await moves(page)).toBe(1);

    publish(storyCalled("One"), { folder });
    await page.reload();
    await sees(page, "You played 2 moves of another version");
    await expect.poll(() => otherGames(page)).toEqual(["1 move", "2 moves", "6 moves"]);
    await page.locator(".recent li", { hasText: "6 moves" }).getByText("Delete").click();
    await page.reload();
    await expect.poll(() => otherGames(page)).toEqual(["1 move", "2 moves"]);
  });

  test("a replay on a new version keeps the moves that were undone", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }));
    await type(page, "n. s. n. undo 3");
    publish(storyCalled("One", REFUSING), { folder });
    await page.reload();
    await press(page, "Replay my game");
    await sees(page, "0 / 3");
  });

  test("two stories that are both left as Untitled keep their own games", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("Untitled"), { folder }));
    await type(page, "north");
    await page.goto(pathToFileURL(publish(storyCalled("Untitled", REFUSING), { folder, name: "two.html" })).href);
    await sees(page, "You are currently in the Hall.");
    expect(await page.getByText(/version|other games/).count()).toBe(0);
  });

  test("a game stored by a version 3 published page still opens", async () => {
    const { story, storage } = JSON.parse(readFileSync(join(root, "test/fixtures/v3/published-storage.json"), "utf8"));
    const page = await open(publish(story), { before: `Object.assign(localStorage, ${JSON.stringify(storage)})` });
    expect(await moves(page)).toBe(2);
    await sees(page, "Which door?");
  });

  test("a slight touch on the slider does not rewind, and playing after a rewind keeps the old game", async () => {
    const page = await open(publish(storyCalled("Brush")), PHONE);
    await type(page, "n. s. n");
    await slider(page).evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [x, y] = await spotOf(slider(page), 0.4);
    await touch(page, ...[0, 6, 13].map((by) => [[x - by, y]]));
    expect(await moves(page)).toBe(3);
    await slider(page).fill("2");
    await type(page, "get key");
    await sees(page, "Your game of 3 moves is kept too.");
  });

  test.each(["640 360", "800 600", "960 540", "375 667"])(
    "Save, Load and Transcript can be reached in a non-scrolling frame of %s",
    async (size) => {
      const [width, height] = size.split(" ");
      const { page, frame } = await framed(saltmarrow, `scrolling="no" width="${width}" height="${height}"`);
      await page.mouse.move(...(await spotOf(frame.getByRole("heading", { level: 1 }))));
      const isInFrame = async (name) => {
        const box = await frame.getByText(name, { exact: true }).boundingBox();
        return box.y >= 8 && box.y + box.height <= 8 + Number(height);
      };
      for (let turn = 0; turn < 30 && !(await isInFrame("Save")); turn++) {
        await page.mouse.wheel(0, 60);
        await page.waitForTimeout(60);
      }
      expect(await Promise.all(["Save", "Load", "Transcript"].map(isInFrame))).toEqual([true, true, true]);
    },
  );

  test("in a frame that may block downloads, Save offers the text and does not claim to have saved", async () => {
    const { frame } = await framed(storyCalled("One"), 'sandbox="allow-scripts" width="900" height="700"', {
      ignore: /Download is disallowed/,
    });
    await type(frame, "north");
    await press(frame, "Save");
    expect(JSON.parse(await frame.getByLabel("The file's text").inputValue()).cursor).toBe(1);
    expect(await frame.getByText("Saved as").count()).toBe(0);
  });

  test("the command line keeps the focus", async () => {
    const folder = scratch();
    const page = await open(publish(storyCalled("One"), { folder }), { hasTouch: true });
    const isFocused = () => expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("Command");
    await type(page, "get key");
    await isFocused();
    await button(page, "north").press("Enter");
    await isFocused();
    await page.keyboard.type("south");
    await button(page, "Go").tap();
    await isFocused();
    publish(storyCalled("One", REFUSING), { folder });
    await page.reload();
    await button(page, "Not now").press("Enter");
    await isFocused();
  });

  test("a page published with --no-hints offers no hints, and completion and undo still work", async () => {
    const page = await open(publish(storyCalled("One"), { flags: ["--no-hints"] }));
    await type(page, "help all");
    await page.getByLabel("Command").fill("h");
    await sees(page, "hello");
    expect(await page.locator("main").textContent()).not.toMatch(/hint/i);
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

  test("the workshop's Publish button gives the same file as kit publish", async () => {
    const page = await visit("workshop");
    await upload(page, "Choose a story", saltmarrow, "saltmarrow.yaml");
    await sees(page, "Opened saltmarrow.yaml");
    const published = await download(page, () => press(page, "Publish"));
    expect(published === readFileSync(publish(saltmarrow), "utf8")).toBe(true);
  });
});
