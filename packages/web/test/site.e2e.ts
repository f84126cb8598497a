import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adventure, viewToImage as mapImage } from "@kit/adventure";
import { loadTimeline, orThrow } from "@kit/core";
import { defaultConfig, desert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { arcade, pipes, statusLines } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { describe, expect, test } from "vitest";
import { levelSetup, mania } from "../../../examples/worlds/campaign.js";
import { kit, root, scratch } from "../../../test/kit.js";
import {
  clickTile,
  download,
  drop,
  fixture,
  hasBrowser,
  press,
  saved,
  sees,
  seriousViolations,
  slider,
  spotOf,
  type,
  upload,
  visit,
} from "./browser.js";

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test("a pipes puzzle is played to par, and a click outside the grid does nothing", async () => {
    const page = await visit("pipes");
    await press(page, "Easy");
    await sees(page, "Par:");
    const { state } = await saved(page, pipes);
    const { x, y, width } = await page.getByRole("application").boundingBox();
    for (const [dx, dy] of [
      [-4, 40],
      [width + 4, 40],
      [40, -4],
      [40, width + 4],
    ])
      await page.mouse.click(x + dx, y + dy);
    expect(await slider(page).getAttribute("max")).toBe("0");
    for (const tile of solvePipes(state).clicks) await clickTile(page, tile, 5);
    await sees(page, "and that is par");
  });

  test("pipes is played by keyboard and hints, with undo, redo, the slider and a reload", async () => {
    const page = await visit("pipes");
    await press(page, "First game");
    await sees(page, "Pipes left: 6");
    for (let placed = 0; placed < 6; placed++) {
      await page.getByRole("button", { name: "Hint" }).press("Enter");
      await sees(page, "Try column");
      await page.getByRole("application").press("Enter");
    }
    await sees(page, "You won! 350 points");
    await press(page, "Undo");
    await page.reload();
    await sees(page, "Pipes left: 1");
    await press(page, "Redo");
    await sees(page, "You won!");
    await slider(page).fill("2");
    await press(page, "Redo");
    await sees(page, "Pipes left: 3");
  });

  test("the arcade runs by itself to its end, and its save is small", async () => {
    const page = await visit("arcade?seed=3");
    await press(page, "Start");
    await clickTile(page, { x: 0, y: 0 }, 7);
    await press(page, "Hurry");
    await sees(page, "You lost on level 1");
    const { state, length } = await saved(page, arcade);
    expect([arcade.status(state), length <= 5]).toEqual(["lost", true]);
  });

  test("the desert is won by keys and touch, remembers tiles, and saves on k", async () => {
    const page = await visit("desert", { hasTouch: true });
    const { moves, treasures } = planRoute(desert.start(defaultConfig), { maxMoves: 25 });
    const spots = { up: [0.4, 0.1], down: [0.4, 0.9], left: [0.1, 0.5], right: [0.9, 0.5] };
    for (const [i, move] of moves.entries()) {
      if (i % 3 === 0) await page.touchscreen.tap(...(await spotOf(page.locator(".dunes"), ...spots[move])));
      else
        await page.keyboard.press(
          i % 3 === 1
            ? { up: "w", left: "a", down: "s", right: "d" }[move]
            : `Arrow${move[0].toUpperCase()}${move.slice(1)}`,
        );
    }
    await sees(page, `with ${treasures} treasures. You won!`);
    expect(await page.locator(".remembered rect").count()).toBeGreaterThan(10);
    expect(
      desert.status(orThrow(loadTimeline(desert, await download(page, () => page.keyboard.press("k")))).state),
    ).toBe("won");
  });

  test("the canyon draws its rock tiles, and is won by following hints", async () => {
    const page = await visit("canyon?seed=7");
    await page.locator(".desert-tile-rock").first().waitFor();
    for (let turn = 0; turn < 50 && (await page.locator(".won").count()) === 0; turn++) {
      await press(page, "Hint");
      const [, way] = /Go (\w+)/.exec(await page.getByText(/^Go \w+:/).textContent());
      await page.getByRole("button", { name: `Move ${way}` }).click();
    }
    await sees(page, "You won!");
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("the desert form puts each error beside its field", async () => {
    const page = await visit("desert");
    await page.getByLabel("Sight").fill("0");
    await page.getByLabel("Lava beside lava").fill("95");
    expect(
      await page.locator(".field:has(#sight) .problem, .field:has(#lavaAdjacent) .problem").allTextContents(),
    ).toEqual([
      expect.stringMatching(/^Sight .* from 1 to 100/),
      expect.stringMatching(/^Water %, Portal % and Lava beside lava % add up to 102/),
    ]);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("the desert form rejects an empty field, and shows a bad total on the field that was changed", async () => {
    const page = await visit("desert");
    const address = page.url();
    const faults = () =>
      page
        .locator(".faulty")
        .evaluateAll((fields) => fields.map(({ children }) => [children[0].textContent, children[2].textContent]));
    await page.getByLabel("Sight").fill("");
    await press(page, "Start");
    expect([page.url(), await faults()]).toEqual([address, [["Sight", "Sight is empty."]]]);
    await page.getByLabel("Water %").fill("99");
    await page.getByLabel("Sight").fill("4");
    expect(await faults()).toEqual([["Water %", expect.stringContaining("add up to")]]);
  });

  test("the story is won by clicks, typing and history, and its map grows", async () => {
    const page = await visit("adventure");
    const walkthrough = kit(["map", "solve", join(root, "examples/worlds/dormitory.yaml")])
      .stdout.trim()
      .split("\n");
    await press(page, "mattress");
    await press(page, "get mattress");
    await press(page, "south");
    await type(page, "undo");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await press(page, "Hint");
    await sees(page, "Try: get");
    for (const command of walkthrough) await type(page, command);
    await sees(page, "You have won!");
    expect(await page.locator(".chart").textContent()).toContain("Boiler Room");
  });

  test("a dropped map opens in the workshop and plays, and HTML in its names is escaped", async () => {
    const page = await visit("adventure");
    const name = "<img src=x onerror=alert(1)>";
    const map = JSON.stringify({
      title: name,
      rooms: [{ name, contents: [name], exits: { up: "B", down: "C" } }, { name: "B" }, { name: "C" }],
      goal: { room: "B" },
    });
    await drop(page, "map.json", map);
    await sees(page, "can-get-stuck");
    await press(page, "Play it");
    await sees(page, `You are currently in the ${name}.`);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator(".chart").textContent()).toContain("<img");
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "Games" }).click();
    await sees(page, name);
  });

  test("a terminal save loads and downloads unchanged, and loading a damaged one changes nothing", async () => {
    const folder = scratch();
    kit(["desert", "--yes", "--seed", "9", "--save", "d"], "wdk", folder);
    const save = readFileSync(join(folder, "d"), "utf8");
    const page = await visit("desert");
    await upload(page, "Load", save);
    await sees(page, "Loaded");
    await upload(page, "Load", save.replace('"up"', '"skywards"'));
    await sees(page, /upload.json:4: The save is damaged/);
    expect(await download(page)).toBe(save);
  });

  test.each([
    [
      "adventure",
      adventure,
      (view) => [view.room.name, `Score ${view.score} of`, mapImage(view).match(/Map of \d+ rooms/)[0]],
    ],
    ["pipes", pipes, statusLines],
    ["arcade", arcade, statusLines],
    ["desert", desert, (view) => [...view.hud, view.ending]],
  ])("a recorded game of %s ends as in Node, and its link starts the same level", async (name, game, shows) => {
    const timeline = orThrow(loadTimeline(game, fixture(game.id)));
    const page = await visit(name);
    await upload(page, "Load", fixture(game.id));
    await sees(page, "Loaded");
    const html = await page.content();
    for (const text of shows(game.view(timeline.state))) expect(html).toContain(text);
    // A hint sends the page's whole state to the worker, which lets the test compare more than what is shown.
    if (name !== "adventure") {
      await page.evaluate(() => {
        Worker.prototype.postMessage = ({ input }) => Object.assign(window, { sent: JSON.stringify(input) });
      });
      await press(page, "Hint");
      expect(JSON.parse(await page.evaluate("sent"))).toEqual(timeline.state);
    }
    await press(page, "Link");
    const other = await saved(await visit(await page.getByLabel("Link to this level").inputValue()), game);
    expect([other.setup, other.length]).toEqual([timeline.setup, 0]);
  });

  test("the campaign goes on to the next level, and its terminal saves open", async () => {
    const page = await visit("campaign");
    for (const tile of solvePipes(mania.start(levelSetup(1)), { game: mania }).clicks)
      await clickTile(page, tile, 5, 3);
    await sees(page, "and that is par");
    await press(page, "Next level");
    await sees(page, "Level 2: Round the rock");
    const folder = scratch();
    kit(["pipes", "--campaign", "--level", "4", "--save", "s"], "k", folder);
    await upload(page, "Load", readFileSync(join(folder, "s")));
    await sees(page, "Level 4:");
  });

  test("Cloak of Darkness is won by choosing things and their verbs", async () => {
    const page = await visit("adventure");
    await press(page, "Cloak of Darkness");
    await press(page, "west");
    await press(page, "velvet cloak");
    await press(page, "put velvet cloak on brass hook");
    for (const name of ["east", "south", "message", "examine message"]) await press(page, name);
    await sees(page, "You won, with 2 of 2 points.");
  });

  test("the command line has the focus, and Tab completes", async () => {
    const page = await visit("adventure?world=house");
    await page.keyboard.type("get um");
    await page.keyboard.press("Tab");
    expect(await page.getByLabel("Command").inputValue()).toBe("get umbrella ");
    await page.keyboard.press("Enter");
    await press(page, "north");
    await page.keyboard.type("i\n");
    await sees(page, "carrying:");
    await page.keyboard.press("Tab");
    expect(await page.evaluate("document.activeElement.textContent")).toBe("Go");
  });

  test("the map follows the player, pans and zooms", async () => {
    const page = await visit("adventure");
    const here = page.locator("[data-here]");
    const frame = page.locator(".viewport");
    const offset = async () => {
      const [[x, y], [left, top]] = [await spotOf(here), await spotOf(frame)];
      return [Math.round(x - left) + 0, Math.round(y - top) + 0];
    };
    for (const way of ["s", "e", "n"]) {
      await type(page, way);
      expect(await offset()).toEqual([0, 0]);
    }
    const [x, y] = await spotOf(frame, 0.2, 0.2);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 30, { steps: 3 });
    await page.mouse.up();
    expect(await offset()).toEqual([50, 30]);
    const { width } = await here.boundingBox();
    await press(page, "Zoom in");
    expect((await here.boundingBox()).width).toBeCloseTo(1.5 * width, 0);
  });
});
