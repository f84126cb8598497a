// What a finger or a hurried hand means.
import { arcade } from "@kit/pipes";
import { describe, expect, test } from "vitest";
import {
  button,
  hasBrowser,
  moves,
  PHONE,
  press,
  reaches,
  saved,
  slider,
  spotOf,
  touch,
  type,
  visit,
} from "./browser.js";

const CONTROLS = "main :is(button, input:not([type=file]), label.button, a[href], .board, .viewport)";

async function walk(page, steps) {
  for (let step = 0; step < steps; step++) await page.keyboard.press(step % 2 === 0 ? "w" : "s");
}

const BEGUN = {
  "desert?seed=7": (page) => walk(page, 6),
  "adventure?world=cloak": (page) => type(page, "w. e. w"),
  "campaign?level=2": (page) => page.locator(".board").tap({ position: { x: 90, y: 30 } }),
  "arcade?seed=3": async (page) => {
    await page.locator(".board").tap({ position: { x: 20, y: 20 } });
    await press(page, "Pause");
  },
};

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test.each(Object.keys(BEGUN))(
    "in %s a scroll that starts on a control scrolls, and does nothing else",
    async (name) => {
      const page = await visit(name, PHONE);
      await BEGUN[name](page);
      await page.evaluate(() => {
        document.activeElement.blur();
        // Room to scroll from wherever a control is.
        document.body.style.paddingBottom = "800px";
        window.clicks = 0;
        addEventListener("click", () => window.clicks++, true);
      });
      const state = () =>
        page.evaluate(() => [
          location.hash,
          window.clicks,
          document.activeElement.tagName,
          document.querySelector("[type=range]").value,
          document.querySelector(".viewport > div")?.style.transform,
        ]);
      const before = await state();
      const controls = await page.locator(CONTROLS).all();
      expect(controls.length).toBeGreaterThan(10);
      for (const control of controls) {
        await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const [x, y] = await spotOf(control, 0.2);
        const top = await page.evaluate("scrollY");
        // The finger comes to rest before it lifts, so that the page does not coast.
        await touch(page, ...[0, 8, 20, 30, 30, 30].map((by) => [[x + by / 8, y - by]]));
        const name = await control.evaluate((element) => element.outerHTML.slice(0, 120));
        await expect.poll(() => page.evaluate("scrollY"), { message: name }).toBeGreaterThan(top);
        expect(await state(), name).toEqual(before);
      }
    },
  );

  test("the slider responds to a touch drag and a tap, and two fingers pan the map", async () => {
    const page = await visit("adventure?world=cloak", PHONE);
    await type(page, "w. e. w. e");
    await page.locator(".map").scrollIntoViewIfNeeded();
    const [[left, y], [right]] = [await spotOf(slider(page), 0.01), await spotOf(slider(page), 0.97)];
    await touch(page, ...[right, right - 20, right - 60, left].map((x) => [[x, y]]));
    await reaches(page, 0);
    await page.touchscreen.tap(right, y);
    await reaches(page, 4);

    const here = () => spotOf(page.locator("[data-here]"));
    const [[from], [x, down]] = [await here(), await spotOf(page.locator(".viewport"), 0.2)];
    await touch(page, ...[0, 20, 40].map((by) => [0, 60].map((apart) => [x + apart + by, down])));
    await expect.poll(async () => Math.round((await here())[0] - from)).toBe(40);
  });

  test("a click that drags within a tile places a pipe on that tile", async () => {
    const page = await visit("arcade?seed=3");
    await press(page, "Start");
    await page.mouse.move(...(await spotOf(page.locator(".grid"), 0.1 / 7, 0.1 / 7)));
    await page.mouse.down();
    await page.mouse.move(...(await spotOf(page.locator(".grid"), 0.9 / 7, 0.9 / 7)), { steps: 3 });
    await page.mouse.up();
    expect(arcade.view((await saved(page, arcade)).state).pipes).toContainEqual(
      expect.objectContaining({ x: 0, y: 0 }),
    );
  });

  test("two quick taps on an exit are two moves", async () => {
    const rooms = ["A", "B", "C"].map((name, at) => ({ name, exits: at < 2 ? { north: "BC"[at] } : {} }));
    const page = await visit("workshop", PHONE);
    await page.getByLabel("Choose a story").setInputFiles({
      name: "row.json",
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify({ rooms })),
    });
    await page.getByText("Opened row.json").waitFor();
    await press(page, "Play it");
    await page.locator(".shield").waitFor({ state: "detached" });
    const spot = await spotOf(button(page, "north"));
    for (const _ of [1, 2]) await page.touchscreen.tap(...spot);
    await reaches(page, 2);
    for (const _ of [1, 2]) await button(page, "Undo").tap();
    await button(page, "north").dblclick();
    await reaches(page, 2);
  });

  test("the first exit stays under the finger when the others take a second row", async () => {
    const page = await visit("adventure?world=saltmarrow", PHONE);
    const spot = await spotOf(button(page, "north"));
    for (const _ of [1, 2]) await page.touchscreen.tap(...spot);
    await reaches(page, 2);
    expect(await page.locator(".transcript b").allTextContents()).toEqual(["north", "north"]);
  });

  test("the first click on the board after using a field is a move", async () => {
    const page = await visit("desert");
    await page.getByLabel("Sight").click();
    const margin = await spotOf(page.locator(".board"), 0.03, 0.4);
    await page.mouse.click(...margin);
    expect(await moves(page)).toBe(1);
  });
});
