// Whether each game tells a newcomer what to do, and what has happened.
import { play, saveTimeline, startTimeline } from "@kit/core";
import { flowActions, maniaLevels, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { describe, expect, test } from "vitest";
import { levelSetup, mania } from "../../../examples/worlds/campaign.js";
import {
  button,
  clickTile,
  expectInView,
  hasBrowser,
  moves,
  PHONE,
  press,
  reaches,
  saved,
  sees,
  slider,
  upload,
  visit,
} from "./browser.js";

const news = (page) => page.getByRole("status").textContent();
const legend = (page) => page.getByRole("list", { name: "Legend" }).locator("p").allTextContents();
const levels = (page) => page.getByRole("list", { name: "Levels" }).getByRole("listitem").allTextContents();
const pipesWith = (setup) => `pipes?${new URLSearchParams({ setup: JSON.stringify(setup) })}`;
const ROW = { dim: 4, x: 0, y: 0, direction: "right", incoming: ["LR", "LR", "LR"], target: 4 };

function wonSave(level) {
  let timeline = startTimeline(mania, levelSetup(level));
  for (const { x, y } of solvePipes(timeline.state, { game: mania }).clicks)
    timeline = play(timeline, { type: "click", x, y }).state;
  for (const action of flowActions(mania, timeline.state)) timeline = play(timeline, action).state;
  return saveTimeline(timeline);
}

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test.each([
    ["adventure", "help all"],
    ["pipes", "costs 50 points"],
    ["campaign", "reach an end pipe"],
    ["arcade", "countdown"],
    ["desert", "portal"],
    ["canyon", "portal"],
  ])("the rules of %s are one tap away", async (name, words) => {
    const page = await visit(name, PHONE);
    await press(page, "Rules");
    await expectInView(page, page.getByRole("region", { name: "How to play" }).getByText(words).first());
    expect(await page.locator("main").textContent()).not.toMatch(/\bgate\b/);
  });

  test("a legend gives each sign its effect, and screen readers get the same names", async () => {
    const canyon = await visit("canyon?seed=7");
    await press(canyon, "Move up");
    expect(await legend(canyon)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^oasis\s+Gives you up to 6 water. Holds 2 treasures.$/)]),
    );
    await press(canyon, "Undo");
    expect(await button(canyon, "Move down").getAttribute("aria-description")).toBe("water");

    const page = await visit("campaign?level=3");
    expect((await legend(page)).map((line) => line.split(/ {2}| new /)[0]).sort()).toEqual([
      "bend",
      "end pipe",
      "reservoir",
      "rock",
      "starting pipe",
      "straight",
    ]);
    expect(await page.locator(".legend svg").count()).toBe(6);
    expect(await page.getByRole("list", { name: "Next pipes" }).ariaSnapshot()).toMatch(/img "bend, top and left"/);
  });

  test("each level introduces the pieces that no earlier level had", async () => {
    const page = await visit("campaign");
    const presented = [];
    for (const [index, { name }] of maniaLevels.entries()) {
      if (index > 0) await page.getByRole("link", { name }).click();
      await page.getByRole("heading", { name }).waitFor();
      await page.locator(".shield").waitFor({ state: "detached" });
      presented.push(await page.locator(".new-piece b").allTextContents());
      if (name === "The reservoir") expect(await news(page)).toContain("New: reservoir. The goo passes through a tank");
    }
    const names = presented.map((pieces) => pieces.join("").replaceAll("New: ", ""));
    expect(names).toEqual([
      "end pipe.",
      "rock.",
      "reservoir.",
      "one-way pipe.",
      "cross.bonus pipe.",
      "double bend.",
      "",
      "",
      "",
      "",
    ]);
  });

  test("the list of levels marks wins, par and the current level, and resumes one that is half played", async () => {
    const page = await visit("campaign?level=2");
    await clickTile(page, { x: 1, y: 0 }, 6, 3);
    await upload(page, "Load", wonSave(1));
    await sees(page, "and that is par");
    await press(page, "Undo");
    await press(page, "Redo");
    expect((await levels(page)).slice(0, 3)).toEqual([
      "1. First drops won, 300 · ★ par",
      "2. Round the rock half played",
      "3. The reservoir ",
    ]);
    expect(await page.locator(".levels [aria-current]").textContent()).toContain("First drops");
    await page.getByRole("link", { name: "Round the rock" }).click();
    await page.getByRole("heading", { name: "Round the rock" }).waitFor();
    expect(await moves(page)).toBe(1);
  });

  test("winning the last level, or the whole campaign, shows the total score", async () => {
    const page = await visit("campaign");
    const win = async (level) => {
      await upload(page, "Load", wonSave(level));
      await page
        .locator(".won")
        .getByRole("heading", { name: `Level ${level}:` })
        .waitFor();
    };
    await win(10);
    expect(await news(page)).toMatch(
      /^You won! 2400 points.* That was the last level: 2400 points in all, from 1 of 10 levels\.$/,
    );
    for (let level = 1; level < 10; level++) await win(level);
    expect(await news(page)).toMatch(/You have won the campaign! 12350 points in all, with par on 10 of 10 levels\.$/);
    await win(1);
    expect(await news(page)).toMatch(/^You won! 300 points, and that is par\. You have won the campaign!/);
    await button(page, "Next level").waitFor();
  });

  test("a link to a level goes on with its half-played game", async () => {
    const page = await visit("campaign?level=2");
    await clickTile(page, { x: 1, y: 0 }, 6, 3);
    const address = page.url();
    await page.goto(address.replace(/#.*/, "#/campaign?level=1"));
    await page.getByRole("heading", { name: "First drops" }).waitFor();
    await page.goto(address.replace(/#.*/, "#/campaign?level=2"));
    await page.getByRole("heading", { name: "Round the rock" }).waitFor();
    expect([page.url(), await moves(page)]).toEqual([address, 1]);
  });

  test("after a rewind the goo says why it stands still, and can go on", async () => {
    const page = await visit("campaign");
    await upload(page, "Load", wonSave(1));
    await sees(page, "and that is par");
    await slider(page).fill(String((await moves(page)) - 2));
    expect(await news(page)).toMatch(/^The goo waits while you look back/);
    await press(page, "Go on");
    await sees(page, "and that is par");
  });

  test("the reservoir and the bonus pipe are explained by what they do", async () => {
    const page = await visit("campaign?level=10");
    const entries = (await legend(page)).join("\n");
    expect(entries).toMatch(/^reservoir .*tank.* 4 times as long.*Scores 150/m);
    expect(entries).toMatch(/^bonus pipe .*joins like a plain pipe.*Scores 300/m);
  });

  test("the canyon does not speak of lava, and offers a way out of a seed that starts walled in", async () => {
    const page = await visit("canyon?seed=6661");
    await page.getByLabel("Rock %").fill("95");
    await sees(page, "add up to");
    expect(await page.locator("main").textContent()).not.toMatch(/lava/i);
    expect(await news(page)).toMatch(/^You are walled in/);
    await press(page, "Next seed");
    await sees(page, "Reach a green portal alive");
    await press(page, "Hint");
    await sees(page, "safe move");
  });

  test.each([
    ["hint", (page) => press(page, "Hint"), /^Try column/],
    ["refusal", (page) => clickTile(page, { x: 3, y: 2 }, 7), /goo|start/i],
  ])("a lost arcade game shows its result, and not an old %s", async (_, act, remark) => {
    const page = await visit("arcade?seed=3");
    await press(page, "Start");
    await act(page);
    await page.locator(".remark").getByText(remark).waitFor();
    await page.locator(".game.lost").waitFor();
    expect(await news(page)).toBe("You lost on level 1, with 50 points.");
    expect(await page.locator(".hinted").count()).toBe(0);
  });

  test("a hard puzzle shows all its pipes, and is followed by another hard puzzle", async () => {
    const page = await visit("pipes", PHONE);
    await press(page, "Hard");
    await sees(page, "Pipes left: 24");
    const queue = await page.locator(".preview li").all();
    expect(queue).toHaveLength(24);
    for (const pipe of [...queue, button(page, "Hint")]) await expectInView(page, pipe);

    let timeline = await saved(page, pipes);
    while (pipes.status(timeline.state) === "playing")
      timeline = play(timeline, pipes.actions(timeline.state)[0]).state;
    await upload(page, "Load", saveTimeline(timeline));
    await press(page, "New game");
    await sees(page, "Pipes left: 24");
    await sees(page, "Par:");
  });

  test("a hint suggests Undo when a win is out of reach, and gives a move again after the undo", async () => {
    const page = await visit(pipesWith(ROW));
    await clickTile(page, { x: 3, y: 3 }, 4);
    await press(page, "Hint");
    await sees(page, "A win is out of reach from here. Undo");
    await press(page, "Undo");
    await press(page, "Hint");
    await sees(page, "Try column");
  });

  test.each([
    ["arcade?seed=3", "Start", "Enter"],
    ["arcade?seed=3", "Start", "Space"],
    ["pipes?seed=3", "Hint", "Enter"],
  ])("in %s the cursor shows after %s is pressed with %s", async (name, label, key) => {
    const page = await visit(name);
    await button(page, label).press(key);
    await page.locator(".cursor").waitFor();
    expect(await page.evaluate("document.activeElement.role")).toBe("application");
  });

  test("the arrow keys bring the cursor back from any button", async () => {
    const page = await visit(pipesWith(ROW));
    await button(page, "Undo").press("ArrowRight");
    await page.locator(".cursor").waitFor();
    await page.keyboard.press("Enter");
    await reaches(page, 1);
  });
});
