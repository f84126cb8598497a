import { history } from "@kit/core";
import { arcade } from "@kit/pipes";
import { describe, expect, test } from "vitest";
import {
  button,
  clickTile,
  desertWith,
  download,
  expectInView,
  hasBrowser,
  moves,
  PHONE,
  press,
  reaches,
  saved,
  sees,
  seriousViolations,
  slider,
  spotOf,
  touch,
  type,
  upload,
  visit,
} from "./browser.js";

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 720, height: 340 },
  { width: 1280, height: 800 },
];
const clicksOf = (timeline) =>
  history(timeline)
    .actions.slice(0, timeline.cursor)
    .filter(({ type }) => type === "click");

const PLAYS = {
  adventure: (page) => type(page, "get all. s"),
  "pipes?seed=3": (page) => clickTile(page, { x: 0, y: 0 }, 7),
  "campaign?level=8": (page) => clickTile(page, { x: 1, y: 2 }, 9, 5),
  "arcade?seed=3": (page) => clickTile(page, { x: 0, y: 0 }, 7),
  desert: (page) => press(page, "Move up"),
  canyon: (page) => press(page, "Move up"),
};

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test.each(Object.keys(PLAYS).flatMap((name) => SIZES.map((size) => [name, size])))(
    "%s at %j keeps the board, status and controls in view, and no control moves",
    async (name, viewport) => {
      const page = await visit(name, { viewport });
      const labels = ["Undo", "Hint", ...(name.startsWith("arcade") ? ["Hurry", "Pause"] : [])];
      const places = () => Promise.all([...labels, "Save"].map((label) => button(page, label).boundingBox()));
      const before = await places();
      await PLAYS[name](page);
      await press(page, "Hint");
      await sees(page, /^(Try|Go \w+:|No portal)/);
      for (const part of [
        page.locator(".stage > :first-child"),
        page.getByRole("status"),
        ...labels.map((label) => button(page, label)),
      ])
        await expectInView(page, part);
      expect(await places()).toEqual(before);
      await press(page, "Undo");
      await upload(page, "Load", "{");
      await expectInView(page, page.locator(".notice.error"));
      expect(await places()).toEqual(before);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
      expect(await seriousViolations(page)).toEqual([]);
    },
  );

  test.each(["", "games"].flatMap((name) => SIZES.map((size) => [name, size])))(
    "#/%s at %j has no horizontal scroll and no serious accessibility violation",
    async (name, viewport) => {
      const page = await visit("pipes", { viewport });
      await page.goto(page.url().replace(/#.*/, `#/${name}`));
      await page.locator(".recent li").waitFor();
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
      expect(await seriousViolations(page)).toEqual([]);
    },
  );

  test("a notice is visible from far down the page, and disappears on the next move", async () => {
    const page = await visit("desert", PHONE);
    await page.getByLabel("Worm size").scrollIntoViewIfNeeded();
    await upload(page, "Load", "{");
    await expectInView(page, page.locator(".notice.error"));
    await press(page, "Move up");
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("a lost game shows its result below the board, and New game starts another", async () => {
    const page = await visit(desertWith({ maxWater: 1 }), PHONE);
    await press(page, "Move up");
    await page.keyboard.press("s");
    await page.locator(".game.lost").waitFor();
    const [board, news] = [await page.locator(".board").boundingBox(), await page.getByRole("status").boundingBox()];
    expect(news.y).toBeGreaterThan(board.y + board.height);
    await press(page, "New game");
    await page.locator(".game.playing").waitFor();
  });

  test("slow clicks register in the running arcade, and Undo and Redo move one pipe at a time", async () => {
    const page = await visit("arcade?seed=3");
    await press(page, "Start");
    for (const [x, delay] of [60, 100, 150].entries())
      await page.mouse.click(...(await spotOf(page.locator(".grid"), (x + 0.5) / 7, 0.07)), { delay });
    await press(page, "Undo");
    expect(clicksOf(await saved(page, arcade)).map(({ x }) => x)).toEqual([0, 1]);
    await press(page, "Undo");
    await press(page, "Undo");
    await press(page, "Redo");
    expect(clicksOf(await saved(page, arcade))).toHaveLength(1);
  });

  test.each([
    [
      "a hidden tab",
      (page) => page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"),
    ],
    ["a dialog that takes the focus", (page) => page.evaluate("dispatchEvent(new Event('blur'))")],
    [
      "the file dialog",
      (page) => Promise.all([page.waitForEvent("filechooser"), page.getByText("Load", { exact: true }).click()]),
    ],
  ])("the arcade pauses for %s", async (_, interrupt) => {
    const page = await visit("arcade?seed=3");
    await press(page, "Start");
    await reaches(page, 1);
    await interrupt(page);
    await sees(page, "Paused.");
  });

  test("the second tap of a double tap on Start does not play a move", async () => {
    const page = await visit("arcade?seed=3", PHONE);
    const start = await spotOf(button(page, "Start"));
    for (const _ of [1, 2]) await page.touchscreen.tap(...start);
    expect(clicksOf(await saved(page, arcade))).toEqual([]);

    await page.goto(page.url().replace(/#.*/, "#/desert"));
    await button(page, "Next winnable seed").waitFor();
    // Scrolled so that the second tap falls on the new game's board.
    await button(page, "Start").evaluate((element) => element.scrollIntoView({ block: "end" }));
    await page.evaluate("scrollBy(0, 1000)");
    const [x, y] = await spotOf(button(page, "Start"));
    await page.touchscreen.tap(x, y);
    await page.waitForFunction("scrollY === 0");
    await page.touchscreen.tap(x, y);
    const board = await page.locator(".board").boundingBox();
    expect([y > board.y && y < board.y + board.height, await moves(page)]).toEqual([true, 0]);
  });

  test.each(["desert", "pipes?seed=3"])(
    "in %s a tap plays a move, but a pinch, a scroll and a drag do not",
    async (name) => {
      const page = await visit(name, PHONE);
      const board = page.locator(".board");
      await page.mouse.move(...(await spotOf(page.locator("h1"), 0.02)));
      await page.mouse.down();
      await page.mouse.move(...(await spotOf(board, 0.2, 0.1)), { steps: 4 });
      await page.mouse.up();
      await page.mouse.down();
      await page.mouse.move(...(await spotOf(board, 0.9, 0.1)), { steps: 4 });
      await page.mouse.up();
      await page.touchscreen.tap(...(await spotOf(board, 0.5, 0.05)));
      await reaches(page, 1);
      await touch(page, ...[0, 20, 40, 60, 80].map((by) => [[100, 300 - by]]));
      await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
      await touch(
        page,
        ...[0, 20, 40, 60].map((by) => [
          [150 - by, 100],
          [220 + by, 100],
        ]),
      );
      await expect.poll(() => page.evaluate("visualViewport.scale")).toBeGreaterThan(1);
      expect(await moves(page)).toBe(1);
    },
  );

  test("tapping the player plays no move, and holding a key plays only one", async () => {
    const page = await visit("desert", PHONE);
    await page.touchscreen.tap(...(await spotOf(page.locator(".desert-player"), 0.9, 0.9)));
    for (const key of ["w", "w", "w"]) await page.keyboard.down(key);
    await button(page, "Move down").focus();
    for (const key of ["Enter", "Enter", "Enter"]) await page.keyboard.down(key);
    expect(await moves(page)).toBe(2);
  });

  test("keys work after using Load or the slider, on any keyboard layout, and are listed on the page", async () => {
    const page = await visit("desert");
    await page.keyboard.press("w");
    await upload(page, "Load", await download(page));
    await sees(page, "Loaded");
    await page.keyboard.press("ArrowDown");
    await reaches(page, 2);
    await page.getByLabel("Load").focus();
    await page.keyboard.press("ArrowUp");
    await reaches(page, 3);
    await slider(page).click({ position: { x: 2, y: 16 } });
    await reaches(page, 0);
    await page.keyboard.press("ArrowUp");
    await reaches(page, 1);
    expect(await slider(page).getAttribute("max")).toBe("1");
    await slider(page).dispatchEvent("keydown", { key: "ы", code: "KeyS" });
    await reaches(page, 2);
    expect(await page.locator("kbd").allTextContents()).toEqual(expect.arrayContaining([..."WASDK"]));
  });

  test("letters go to the command line from anywhere, and a typed hint is answered in the transcript", async () => {
    const page = await visit("adventure?world=cloak");
    await type(page, "west");
    await page.locator("h1").click();
    await page.keyboard.type("hint\n");
    await page.getByRole("log").getByText("Try:").waitFor();
    expect(await moves(page)).toBe(1);
  });

  test("a double click on an exit or a tile is one move", async () => {
    const page = await visit("adventure?world=cloak");
    await press(page, "west");
    await button(page, "east").dblclick();
    expect(await moves(page)).toBe(2);
    const pipes = await visit("pipes?seed=3");
    await pipes.locator(".grid").dblclick({ position: { x: 20, y: 20 } });
    expect(await moves(pipes)).toBe(1);
  });

  test("a form's error is brought into view", async () => {
    const page = await visit("desert", PHONE);
    await page.getByLabel("Worm size").fill("x");
    await page.evaluate("scrollTo(0, 300)");
    await press(page, "Start");
    await expectInView(page, page.locator(".problem"));
  });

  test("the desert's zoom outlasts a reload", async () => {
    const page = await visit("desert");
    const frame = () => page.locator(".board svg").getAttribute("viewBox");
    const widest = await frame();
    await press(page, "Zoom in");
    const zoomed = await frame();
    await page.reload();
    expect([await frame(), zoomed === widest]).toEqual([zoomed, false]);
    await page.evaluate(() => location.assign("#/games"));
    await page.getByText("0 moves").waitFor();
    expect(await page.getByText("Damaged").count()).toBe(0);
  });

  test.each([320, 390])("at %i pixels wide the menu leads to the workshop", async (width) => {
    const page = await visit("pipes", { ...PHONE, viewport: { width, height: 600 } });
    const link = page.getByRole("navigation").getByRole("link", { name: "Workshop" });
    for (const one of await page.getByRole("navigation").getByRole("link").all()) await expectInView(page, one);
    await link.tap();
    await page.getByRole("textbox", { name: "Story" }).waitFor();
  });

  test("Zoom in enlarges a desert that has a large sight radius", async () => {
    const page = await visit(desertWith({ sight: 40 }), PHONE);
    const size = async () => (await page.locator(".desert-player").boundingBox()).width;
    const small = await size();
    for (const _ of [1, 2, 3]) await press(page, "Zoom in");
    expect(await size()).toBeGreaterThan(3 * small);
  });
});
