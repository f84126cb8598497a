// The adventure's screen.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kit, root } from "../../../test/kit.js";
import { button, drop, hasBrowser, PHONE, press, reaches, sees, type, visit } from "./browser.js";

const walkthrough = () =>
  kit(["map", "solve", join(root, "examples/worlds/dormitory.yaml")])
    .stdout.trim()
    .split("\n");

/** The buttons among the surroundings that are covered, clipped or off the screen. */
const hiddenButtons = (page) =>
  page.locator(".surroundings button").evaluateAll((buttons) =>
    buttons
      .filter((element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => document.elementFromPoint(left + width / 2, y) !== element);
      })
      .map((element) => element.textContent),
  );

const lastReply = (page) => page.locator(".transcript p").last();

async function playStory(text, options) {
  const page = await visit("workshop", options);
  await drop(page, "story.yaml", text);
  await sees(page, "Opened story.yaml");
  await press(page, "Play it");
  await page.getByRole("log").waitFor();
  await page.locator(".shield").waitFor({ state: "detached" });
  return page;
}

function holdHints() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...parts) {
    window.release = () => postMessage.apply(this, parts);
  };
}

describe.skipIf(!hasBrowser)("in Chromium", () => {
  test.each([
    ["a phone", PHONE],
    ["a desk", {}],
  ])("on %s every exit, thing and verb of Ashgrove Hall is in view, all the way through", async (_, options) => {
    const page = await visit("adventure", options);
    for (const command of walkthrough().slice(0, -1)) {
      await type(page, command);
      expect(await hiddenButtons(page), command).toEqual([]);
      expect((await page.locator(".news").boundingBox()).height, command).toBe(0);
    }
    await page.locator(".things button").last().click();
    expect(await page.locator(".verbs button").count()).toBeGreaterThan(1);
    expect(await hiddenButtons(page)).toEqual([]);
  });

  test("a story with shorthand plays from the workshop, and its nudge comes before the command", async () => {
    const page = await playStory(`voice: prose
rooms: [{ name: Jetty, contents: [punt], exits: { north: { to: Island, by: punt } } }, { name: Island }]
items: [{ name: punt, kind: boat }]
kinds: { boat: { vehicle: true, fixed: true } }
rules: [{ each: boat, when: { verb: enter, thing: $it }, say: It rocks., hint: "The {it} would bear you." }]
goal: { room: Island }`);
    await sees(page, "You can see a punt here.");
    await press(page, "Hint");
    await sees(page, "The punt would bear you.");
    expect(await button(page, "Do it").count()).toBe(0);
    await press(page, "Hint");
    await press(page, "Do it");
    await sees(page, "It rocks.");
    await press(page, "north");
    await sees(page, "You have won");
  });

  test("the latest reply stays in view when a hint and a thing's verbs are shown", async () => {
    const page = await visit("adventure", PHONE);
    await type(page, "look. look");
    await type(page, "get credit card");
    await press(page, "credit card");
    await press(page, "Hint");
    await button(page, "Do it").waitFor();
    const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect
      .poll(async () => (await bottomOf(lastReply(page))) <= (await bottomOf(page.getByRole("log"))))
      .toBe(true);
  });

  test("on a crowded small phone, a hint comes into view", async () => {
    const things = Array.from({ length: 24 }, (_, i) => `trinket ${i}`);
    const story = { inventory: things, rooms: [{ name: "A", exits: { up: "B" } }, { name: "B" }], goal: { room: "B" } };
    const page = await playStory(JSON.stringify(story), { ...PHONE, viewport: { width: 320, height: 568 } });
    await button(page, "Hint").tap();
    await button(page, "Do it").waitFor();
    await expect.poll(async () => (await button(page, "Do it").boundingBox()).y).toBeGreaterThanOrEqual(0);
  });

  test("a locked exit shows the author's message, and can be unlocked once the key is carried", async () => {
    const page = await playStory(`
      rooms:
        - { name: Hall, contents: [key], exits: { north: { to: Vault, key: key, locked: The keyhole is brass. } } }
        - { name: Vault }`);
    await press(page, "north (locked)");
    expect(await lastReply(page).textContent()).toContain("The keyhole is brass.");
    await type(page, "get key");
    await press(page, "unlock north");
    await press(page, "north");
    await sees(page, "in the Vault");
  });

  test("a story is won by tapping each hint, even one that no other button offers", async () => {
    const page = await playStory(
      `
      rooms: [{ name: Cave, exits: { down: Pit } }, { name: Pit }]
      verbs: [{ name: xyzzy, patterns: [xyzzy], secret: true }]
      rules: [{ when: { verb: xyzzy }, if: [{ in: Cave }], do: [{ set: done }], say: Poof. }]
      goal: { if: [{ flag: done }] }`,
      PHONE,
    );
    await press(page, "down");
    for (const cursor of [0, 1]) {
      await press(page, "Hint");
      await button(page, "Do it").tap();
      await reaches(page, cursor);
    }
    await sees(page, "You won");
  });

  test("typing exit says that there is no need to quit", async () => {
    const page = await visit("adventure?world=cloak");
    await type(page, "w. exit");
    expect(await lastReply(page).textContent()).toMatch(/Cloakroom[\s\S]*no need to quit/);
    expect(await page.getByRole("log").textContent()).not.toContain("Quitting");
  });

  test("a typed hint is answered, or is cancelled by a move or a reload", async () => {
    const page = await visit("adventure?world=cloak", { before: holdHints });
    const replies = () => page.locator(".transcript p:has(b:text-is('hint'))").allTextContents();
    await type(page, "hint");
    expect(await replies()).toEqual(["hint…"]);
    await type(page, "w");
    await type(page, "hint");
    await page.reload();
    await type(page, "hint");
    await page.evaluate("release()");
    await button(page, "Do it").waitFor();
    const cancelled = "hint[The hint was cancelled.]";
    expect(await replies()).toEqual([cancelled, cancelled, expect.stringMatching(/^hintTry: /)]);
  });
});
