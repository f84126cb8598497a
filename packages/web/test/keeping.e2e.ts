import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adventure, loadMap } from "@kit/adventure";
import { history, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { defaultConfig, desert } from "@kit/desert";
import { describe, expect, test } from "vitest";
import { root, scratch } from "../../../test/kit.js";
import {
  clickTile,
  desertWith,
  download,
  drop,
  fixture,
  hasBrowser,
  moves,
  press,
  reaches,
  saved,
  sees,
  slider,
  tabBeside,
  type,
  upload,
  visit,
  withProfile,
} from "./browser.js";

const ways = async (page) => history(await saved(page, desert)).actions.map(({ direction }) => direction);
const rows = (page) => page.locator(".recent li");
const deafToOtherTabs = () => addEventListener("storage", (event) => event.stopImmediatePropagation());

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test("opening a link or a new game keeps the current game, and Back and Forward switch games", async () => {
    const page = await visit("adventure?world=house");
    await type(page, "n");
    const first = page.url();
    await tabBeside(page, "#/adventure?seed=3");
    await press(page, "Story");
    await sees(page, "Ashgrove Hall");
    await type(page, "s. e");
    await page.reload();
    await page.goBack();
    await reaches(page, 1);
    expect(page.url()).toBe(first);
    await page.goForward();
    await reaches(page, 2);
    await page.goto(first.replace(/#.*/, "#/games"));
    await expect.poll(() => rows(page).count()).toBe(3);
  });

  test("the Games list resumes, deletes and restores games", async () => {
    const page = await visit("desert?seed=7");
    await press(page, "Move up");
    const address = page.url();
    await page.getByRole("link", { name: "Games" }).click();
    await press(page, "Delete Desert, seed 7");
    expect(await page.evaluate("localStorage.length")).toBe(0);
    const other = await tabBeside(page, address);
    await sees(other, "not kept in this browser");
    await press(page, "Restore Desert, seed 7");
    await page.getByRole("link", { name: /seed 7 1 move/ }).click();
    await reaches(page, 1);
  });

  test("a link reuses its stored game until a move is made, and an unreadable game hides no other", async () => {
    const page = await visit("desert?seed=7");
    expect((await tabBeside(page, "#/desert?seed=7")).url()).toBe(page.url());
    await press(page, "Move up");
    const second = await tabBeside(page, "#/desert?seed=7");
    const key = `kit.${second.url().split("/").at(-1)}`;
    await second.close();
    await page.evaluate(
      (at) => localStorage.setItem(at, localStorage[at].replace('"gameVersion":1', '"gameVersion":9')),
      key,
    );
    const third = await tabBeside(page, "#/desert");
    await sees(third, "newer version");
    expect(third.url()).toBe(page.url());
  });

  test("a move that would discard more than a few undone moves keeps the longer game too", async () => {
    const page = await visit("desert?seed=7");
    for (const key of "wswswsws") await page.keyboard.press(key);
    for (let undone = await moves(page); undone > 4; undone--) await press(page, "Undo");
    await press(page, "Move left");
    expect(await page.evaluate("localStorage.length")).toBe(1);
    await slider(page).fill("0");
    await press(page, "Move right");
    await sees(page, "Your game of 5 moves is kept too.");
    expect(await ways(await tabBeside(page, "#/desert"))).toEqual(["right"]);
    await press(page, "Go back");
    await reaches(page, 5);
    await page.locator(".shield").waitFor({ state: "detached" });
    expect(await ways(page)).toEqual(["up", "down", "up", "down", "left"]);
  });

  test("a won game is kept when the player undoes one move and plays differently", async () => {
    const page = await visit("adventure?world=cloak");
    await type(page, "w. hang cloak on hook. e. s. read message");
    await press(page, "Undo");
    await press(page, "north");
    await press(page, "Go back");
    await sees(page, "You won");
  });

  test("games, transcripts and drafts outlast a restart of the browser", async () => {
    const profile = scratch();
    const transcript = await withProfile(profile, "workshop", async (page) => {
      await drop(page, "mine.yaml", "title: Mine\nrooms: [{ name: Adit }]");
      await sees(page, "Opened mine.yaml");
      await page.goto(page.url().replace(/#.*/, "#/adventure?world=cloak"));
      await type(page, "w. x hook");
      const text = await page.getByRole("log").textContent();
      await page.goto(page.url().replace(/#.*/, "#/desert?seed=7"));
      await page.locator(".dunes:focus").waitFor();
      for (const key of "wsw") await page.keyboard.press(key);
      await expect.poll(() => page.evaluate("Object.values(localStorage).join()")).toContain('"cursor":3');
      return text;
    });
    await withProfile(profile, "desert", async (page) => {
      expect(await ways(page)).toEqual(["up", "down", "up"]);
      await page.getByRole("link", { name: "Adventure" }).click();
      expect(await page.getByRole("log").textContent()).toBe(transcript);
      await page.getByRole("link", { name: "Workshop" }).first().click();
      await sees(page, "name: Adit");
    });
  });

  test("the Games list shows each game's settings and progress", async () => {
    const page = await visit(desertWith({ sight: 9, likelihood: { ...defaultConfig.likelihood, lava: 3 } }));
    await tabBeside(page, "#/desert?seed=1");
    await type(await tabBeside(page, "#/adventure?world=cloak"), "w");
    await page.getByRole("link", { name: "Games" }).click();
    await expect
      .poll(async () =>
        (await page.locator(".recent a").allTextContents()).map((row) => row.replace(/ · [^·]*$/, "")).sort(),
      )
      .toEqual([
        "Cloak of Darkness 1 move · Cloakroom, 0 of 2 points",
        "Desert, seed 1 0 moves · 0 treasures",
        "Desert, seed 1, sight 9, lava 3% 0 moves · 0 treasures",
      ]);
  });

  test.each([
    ["desert", "Desert"],
    ["games", "Games"],
    ["", "kit"],
  ])("on #/%s the link to the open page adds nothing to the history", async (name, label) => {
    const page = await visit(name);
    const before = await page.evaluate("[history.length, location.hash]");
    await page.getByRole("link", { name: label, exact: true }).dblclick();
    expect(await page.evaluate("[history.length, location.hash]")).toEqual(before);
  });

  test.each([
    ["cut short", "game.json", fixture("desert").slice(0, 200)],
    ["empty", "desert.kit.json", ""],
  ])("a dropped save that is %s shows an error and stays on the same page", async (_, name, text) => {
    const page = await visit("desert");
    const address = page.url();
    await drop(page, name, text);
    await page.locator(".notice.error").getByText(name).waitFor();
    expect([page.url(), await page.evaluate("localStorage.length")]).toEqual([address, 1]);
  });

  test("two tabs on the same game show each other's moves and undos", async () => {
    const page = await visit("desert");
    const other = await tabBeside(page, page.url());
    await press(page, "Move up");
    await reaches(other, 1);
    await press(other, "Move down");
    await reaches(page, 2);
    await press(page, "Undo");
    await reaches(other, 1);
    expect([other.url(), await page.evaluate("localStorage.length")]).toEqual([page.url(), 1]);
  });

  test("two tabs on one pipes game store a single game when the goo flows", async () => {
    const setup = { dim: 4, x: 0, y: 0, direction: "right", incoming: ["LR", "LR", "LR"], target: 4 };
    const page = await visit(`pipes?${new URLSearchParams({ setup: JSON.stringify(setup) })}`);
    const other = await tabBeside(page, page.url());
    for (const x of [1, 2, 3]) await clickTile(page, { x, y: 0 }, 4);
    await sees(other, "You won!");
    expect(await page.evaluate("localStorage.length")).toBe(1);
  });

  test("a stale tab keeps its own game, and overwrites nothing", async () => {
    const page = await visit("desert");
    const stale = await tabBeside(page, page.url(), deafToOtherTabs);
    await press(page, "Move up");
    await press(stale, "Move down");
    await sees(stale, "Both are kept");
    await Promise.all([page.reload(), stale.reload()]);
    expect([await ways(page), await ways(stale)]).toEqual([["up"], ["down"]]);
  });

  test("a game that another tab overwrites in storage is kept too", async () => {
    const page = await visit("desert");
    const start = await page.evaluate("Object.entries(localStorage)[0]");
    await press(page, "Move up");
    const other = await tabBeside(page, "#/games");
    await other.evaluate(([key, text]) => localStorage.setItem(key, text), start);
    await sees(page, "Both are kept");
    await page.reload();
    expect(await ways(page)).toEqual(["up"]);
  });

  test.each([
    ["adventure", "adventure"],
    ["pipes", "pipes"],
    ["arcade", "pipes-arcade"],
    ["desert", "desert"],
  ])("a game of %s stored by version 1 opens and stays stored", async (name, id) => {
    const page = await visit("");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`kit.${id}`, fixture(id)]);
    const tab = await tabBeside(page, `#/${name}`);
    expect(JSON.parse(await download(tab))).toEqual({
      ...JSON.parse(fixture(id)),
      gameVersion: expect.any(Number),
      digest: expect.any(String),
    });
    await press(tab, "Undo");
    const undone = await moves(tab);
    await tabBeside(page, `#/${name}?seed=1`);
    await tab.reload();
    await reaches(tab, undone);
    expect(JSON.parse(await download(tab)).actions).toEqual(JSON.parse(fixture(id)).actions);
    await expect.poll(() => rows(page).count()).toBe(2);
  });

  test.each([2, 3])("the records and drafts of version %i all open", async (version) => {
    const storage = JSON.parse(readFileSync(join(root, `test/fixtures/v${version}/site-storage.json`), "utf8"));
    const page = await visit("");
    await page.evaluate((stored) => Object.assign(localStorage, stored), storage);
    for (const [key, text] of Object.entries(storage)) {
      const { site, setup, actions, cursor, name, text: draft } = JSON.parse(text);
      const tab = await tabBeside(page, site ? "#/games" : "#/workshop");
      if (site) {
        await tab.getByRole("link", { name: site.title }).click();
        expect(JSON.parse(await download(tab))).toMatchObject({ setup, actions, cursor });
        for (const { output } of site.transcript?.entries.slice(-1) ?? []) await sees(tab, output.split("\n")[0]);
      } else {
        await tab.getByLabel("Drafts", { exact: true }).selectOption(key.slice("kit.".length));
        expect(await download(tab, () => press(tab, "Download")), name).toBe(draft);
      }
      await tab.close();
    }
  });

  test("a damaged stored game is left untouched, and the storage warning stays until there is room", async () => {
    const page = await visit("desert", {
      before: () => {
        const { setItem } = Storage.prototype;
        localStorage.setItem("kit.desert", "{oops");
        Storage.prototype.setItem = function (...parts) {
          if (!window.roomy) throw new DOMException("full", "QuotaExceededError");
          setItem.apply(this, parts);
        };
      },
    });
    const warning = page.getByText("storage is full");
    await sees(page, "kept in this browser cannot be opened");
    await press(page, "Move up");
    await download(page);
    await press(page, "Start");
    await reaches(page, 0);
    await page.goBack();
    await reaches(page, 1);
    expect(await warning.isVisible()).toBe(true);
    await page.evaluate("window.roomy = true");
    await warning.waitFor({ state: "detached" });
    await page.reload();
    await reaches(page, 1);
    expect(await page.evaluate("localStorage['kit.desert']")).toBe("{oops");
  });

  test("the Games list counts the arcade's pipes as moves, and not its ticks", async () => {
    const page = await visit("arcade?seed=1");
    await press(page, "Start");
    await reaches(page, 1);
    for (const x of [0, 1]) await clickTile(page, { x, y: 0 }, 10, 7);
    await press(page, "Pause");
    expect(await moves(page)).toBeGreaterThan(3);
    await page.getByRole("link", { name: "Games" }).click();
    await sees(page, "2 moves · level 1");
  });

  test("a move in a long game neither stores the game nor draws its whole transcript", async () => {
    let timeline = startTimeline(
      adventure,
      orThrow(loadMap("A,B,None,None,None,None,None\nB,None,None,A,None,None,None")),
    );
    for (let turn = 0; turn < 6000; turn++) timeline = play(timeline, adventure.actions(timeline.state)[0]).state;
    const page = await visit("adventure");
    await upload(page, "Load", saveTimeline(timeline));
    await reaches(page, 6000);
    await page.waitForTimeout(1000);
    const writes = await page.evaluate(() => {
      const before = JSON.stringify({ ...localStorage });
      document.querySelector(".exits button").click();
      return JSON.stringify({ ...localStorage }) === before ? 0 : 1;
    });
    expect([writes, await page.locator(".transcript p").count()]).toEqual([0, 200]);
    await page.reload();
    await reaches(page, 6001);
    await press(page, "Show from the start");
    expect(await page.locator(".transcript p").count()).toBeGreaterThan(2000);
  });

  test("the transcript survives a reload whole", async () => {
    const page = await visit("adventure?world=house");
    for (const line of ["xyzzy frob", "look", "n", ...Array(210).fill("i")]) await type(page, line);
    await press(page, "Undo");
    await type(page, "help");
    await press(page, "Show from the start");
    const whole = await page.getByRole("log").textContent();
    await page.reload();
    await press(page, "Show from the start");
    expect(await page.getByRole("log").textContent()).toBe(whole);
    expect(whole).toMatch(/xyzzy frob[\s\S]*Back at the start/);
  });

  test("loading a save of another game switches to that game's page", async () => {
    const page = await visit("pipes");
    await upload(page, "Load", fixture("desert"));
    await sees(page, "Loaded");
    expect(page.url()).toContain("#/desert/");
    expect(JSON.parse(await download(page))).toEqual({ ...JSON.parse(fixture("desert")), digest: expect.any(String) });
  });

  test.each([
    ["pipes", "Hard", "First game"],
    ["desert", "Next winnable seed", "Start"],
  ])("in %s, a worker's late answer does not replace a newer game", async (name, slow, quick) => {
    const page = await visit(name, {
      before: () => {
        const { postMessage } = Worker.prototype;
        const held = [];
        Worker.prototype.postMessage = function (...parts) {
          held.push(() => postMessage.apply(this, parts));
          if (window.released) for (const send of held.splice(0)) send();
        };
      },
    });
    const first = page.url();
    await press(page, slow);
    await press(page, quick);
    await page.waitForURL((url) => url.href !== first);
    const newer = page.url();
    // The worker answers in order, so the late answer has come by the time of this hint.
    await page.evaluate("window.released = true");
    await press(page, "Hint");
    await sees(page, /Try column|Go \w+:/);
    expect([page.url(), await page.evaluate("localStorage.length")]).toEqual([newer, 2]);
  });
});
