import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { button, download, hasBrowser, PHONE, press, sees, seriousViolations, type, upload, visit } from "./browser.js";

const cloak = readFileSync(new URL("../../../examples/worlds/cloak.yaml", import.meta.url), "utf8");
const story = (name) => `rooms:\n  - name: ${name}\n    exits: { up: Top }\n  - name: Top\ngoal: { room: Top }\n`;
const BROKEN = "rooms:\n  - name: A\n    exits: { up: B }";
const trap = (name) =>
  JSON.stringify({
    title: name,
    rooms: [{ name, contents: [name], exits: { up: "B", down: "C" } }, { name: "B" }, { name: "C" }],
    goal: { room: "B" },
  });
const TWO_ENDINGS = `rooms: [{ name: Well, contents: [rope], exits: { north: Home } }, { name: Home }]
rules:
  - { when: { verb: throw, thing: rope }, do: [{ remove: rope }] }
  - { when: { use: rope }, do: [{ end: won }], ending: hero }
goal: { room: Home, ending: coward }`;
const TRIZBORT = `<?xml version="1.0"?>\n<trizbort version="1.0"><map><room id="1" name="Porch" x="0" y="0" w="96" h="64" /></map></trizbort>`;
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 720, height: 340 },
  { width: 1280, height: 800 },
];

const codeOf = (text) => deflateSync(text).toString("base64url");
const editor = (page) => page.getByRole("textbox", { name: "Story", exact: true });
const shows = (page, text) => editor(page).getByText(text).first().waitFor();
const verdict = (page, text) => page.locator(".shop-verdict", { hasText: text }).waitFor();
const chart = (page) => page.locator(".shop-map");
const drawn = (page, text) => chart(page).filter({ hasText: text }).waitFor({ state: "attached" });
const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });
const textOf = (page) => download(page, () => press(page, "Download"));
const choose = (page, content, name) => upload(page, "Choose a story", content, name);
const drafts = (page) => page.getByLabel("Drafts", { exact: true });
const follow = (page, hash) => page.evaluate((to) => location.assign(to), `#/${hash}`);
const kept = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("kit.draft-"))
      .map((key) => JSON.parse(localStorage[key]).text)
      .sort(),
  );

async function write(page, text) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function pick(page, name) {
  await drafts(page).selectOption(await drafts(page).locator("option", { hasText: name }).getAttribute("value"));
}

async function secondTab(page, hash = "workshop") {
  const other = await page.context().newPage();
  await other.goto(new URL(`#/${hash}`, page.url()).href);
  await editor(other).waitFor();
  return other;
}

/** Records what workers are sent, and holds back their answers about a story with "Slow" in it. */
function watchWorkers() {
  Object.assign(window, { sent: [], held: [], ended: [] });
  window.Worker = class extends Worker {
    postMessage(request) {
      this.source = request.source;
      window.sent.push(request.source);
      super.postMessage(request);
    }
    terminate() {
      window.ended.push(this.source);
      super.terminate();
    }
    set onmessage(listener) {
      super.onmessage = (event) => {
        if (!this.source.includes("Slow")) return listener(event);
        window.held.push(() => listener(event));
        window.heldAll = event.data.done;
      };
    }
  };
}

async function visitChartOfTwoEndings() {
  const page = await visit("workshop");
  await write(page, TWO_ENDINGS);
  await verdict(page, "sound");
  await press(page, "Show puzzles");
  await drawn(page, "win");
  return page;
}

function fillStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.full) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

describe.skipIf(!hasBrowser)("the workshop", () => {
  test("Play it keeps the editor's undo history, cursor and scroll", async () => {
    const page = await visit("workshop");
    const scrolled = () => page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTop);
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.type("# one");
    await expect.poll(scrolled).toBeGreaterThan(0);
    await press(page, "Play it");
    await page.getByRole("log").waitFor();
    await page.goBack();
    await page.locator(".cm-focused").waitFor();
    await expect.poll(scrolled).toBeGreaterThan(0);
    await page.keyboard.type("!");
    expect(await kept(page)).toEqual([`${cloak}# one!`]);
    for (const _ of "# one!") await page.keyboard.press("ControlOrMeta+z");
    expect(await kept(page)).toEqual([cloak]);
  });

  test("drafts are listed by title, and a new blank story has no errors", async () => {
    const page = await visit("workshop");
    const labels = async () =>
      (await drafts(page).locator("option").allTextContents()).map((text) => text.split(" · ")[0]);
    await write(page, `title: 'The Well' # for now\n${BROKEN}`);
    await pick(page, "New, blank story");
    await sees(page, "No errors or warnings.");
    expect((await labels()).slice(0, 2)).toEqual(["Untitled (untitled.yaml)", "The Well (the-well.yaml)"]);
  });

  test.each([
    [`title: '"Hush," It''s Late'`, `"Hush," It's Late (hush-its-late.yaml)`],
    ['title: "The \\"Big\\" One" # for now', 'The "Big" One (the-big-one.yaml)'],
    ["title: >-\n  El faro\n  del sur", "El faro del sur (el-faro-del-sur.yaml)"],
  ])("a draft with %j is listed, downloaded and published by its title", async (title, label) => {
    const page = await visit("workshop");
    await write(page, `${title}\n${story("A")}`);
    expect(await drafts(page).locator("option").first().textContent()).toContain(label);
    const nameFrom = async (name) =>
      (await Promise.all([page.waitForEvent("download"), press(page, name)]))[0].suggestedFilename();
    const [, stem] = /\((.*)\.yaml/.exec(label);
    expect([await nameFrom("Download"), await nameFrom("Publish")]).toEqual([`${stem}.yaml`, `${stem}.html`]);
  });

  test("a published page opens as the story that is in it", async () => {
    const page = await visit("workshop");
    await write(page, `title: The Well\n${story("Cistern")}`);
    const published = await download(page, () => press(page, "Publish"));
    await choose(page, published.replace(/id="story">..../, 'id="story">'), "cut.html");
    await alert(page, "the story in it is damaged").waitFor();
    expect(await kept(page)).toHaveLength(1);
    await choose(page, published, "well.html");
    await sees(page, "Opened well.yaml");
    await verdict(page, "sound");
    expect(await textOf(page)).toMatch(/^title: The Well\n.*name: Cistern/s);
  });

  test("the chosen ending outlasts a trip to the game, and the puzzle chart follows it", async () => {
    const page = await visitChartOfTwoEndings();
    expect(await chart(page).textContent()).not.toContain("use rope");
    await page.getByLabel("Counts as a win").selectOption("hero");
    await drawn(page, "use rope");
    await page.getByRole("list", { name: "Traps" }).getByRole("button").first().click();
    await press(page, "Play from just before it");
    await page.getByRole("log").waitFor();
    await page.goBack();
    await verdict(page, "can-get-stuck");
    expect(await page.getByLabel("Counts as a win").inputValue()).toBe("hero");
  });

  test("the puzzle chart says that it is out of date until it is drawn again", async () => {
    const page = await visitChartOfTwoEndings();
    await write(page, "rooms: [{ name: A }]\nrules: [{ when: { verb: sing }, do: [{ end: won }] }]");
    await chart(page).getByText("Out of date").waitFor();
    await chart(page).getByText("Out of date").waitFor({ state: "detached" });
    expect(await chart(page).textContent()).toContain("sing");
  });

  test("Play it keeps one untried game, and every game in which the author typed", async () => {
    const page = await visit("workshop");
    const games = () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("kit.game-")).length);
    for (const [name, count] of [
      ["A", 1],
      ["B", 1],
      ["C", 1],
      ["D", 2],
    ]) {
      await write(page, story(name));
      await press(page, "Play it");
      await sees(page, `currently in the ${name}`);
      expect(await games()).toBe(count);
      if (name === "C") await type(page, "up");
      await page.goBack();
    }
  });

  test("field names are completed, Tab indents, and Escape and then Tab leaves the editor", async () => {
    const page = await visit("workshop");
    const complete = async (typed, offered) => {
      await page.keyboard.type(typed, { delay: 30 });
      await page.getByRole("option", { name: offered, selected: true }).waitFor();
      await page.waitForTimeout(150);
      await page.keyboard.press("Tab");
    };
    await write(page, "rooms:\n  - name: A\n  ");
    await page.keyboard.press("Tab");
    await complete("exi", "exits");
    await complete("{ up: { to: A, consu", "consumesKey");
    await page.keyboard.insertText("true } }\nrules:\n  - { if: [{ ");
    await complete("carr", "carrying");
    expect(await kept(page)).toEqual([
      "rooms:\n  - name: A\n    exits: { up: { to: A, consumesKey: true } }\nrules:\n  - { if: [{ carrying: ",
    ]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(".cm-content:focus").count()).toBe(0);
  });

  test("a lock on an exit is answered with the field key", async () => {
    const page = await visit("workshop");
    await write(page, "rooms: [{ name: A, contents: [pin], exits: { up: { to: A, lock: pin } } }]");
    await sees(page, 'has no field "lock". Did you mean "key"?');
  });

  test("a story that calls a program's function is not played", async () => {
    const page = await visit("workshop");
    await write(page, "rooms: [{ name: A }]\nrules: [{ when: turn, do: [{ call: roll }] }]");
    await press(page, "Play it");
    await alert(page, '"roll"').waitFor();
  });

  test("the editor links to the manual, which the site carries with no broken link", async () => {
    const page = await visit("workshop", PHONE);
    const [manual] = await Promise.all([
      page.waitForEvent("popup"),
      page.locator(".shop-editor").getByRole("link", { name: "Manual" }).tap(),
    ]);
    await manual.getByRole("heading", { name: "Kinds" }).waitFor();
    expect(await seriousViolations(manual)).toEqual([]);
    expect(await manual.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const texts = new Map();
    const links = new Set([manual.url()]);
    for (const link of links) {
      const [address, fragment] = link.split("#");
      if (!address.includes("/manual/")) continue;
      if (!texts.has(address)) texts.set(address, await (await page.request.get(address)).text());
      const text = texts.get(address);
      expect(text, link).not.toContain('<div id="root">');
      if (fragment) expect(text, link).toContain(`id="${fragment}"`);
      const found = address.endsWith(".html") ? text.matchAll(/(?:href|src)="(?!data:)([^"]*)"/g) : [];
      for (const [, href] of found) links.add(new URL(href, address).href);
    }
    expect(texts.size).toBeGreaterThan(12);
  });

  test("CodeMirror is fetched only by the workshop page", async () => {
    const page = await visit("");
    const fetched = async () => {
      const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const bodies = await Promise.all(urls.map(async (url) => (await page.request.get(url)).text()));
      return bodies.some((body) => body.includes("cm-scroller"));
    };
    for (const hash of ["adventure", "pipes", "arcade", "desert", "canyon"]) {
      await follow(page, hash);
      await page.waitForFunction((name) => document.title.toLowerCase().includes(name), hash);
    }
    expect(await fetched()).toBe(false);
    await follow(page, "workshop");
    await editor(page).waitFor();
    expect(await fetched()).toBe(true);
  });

  test("opens with Cloak of Darkness, and updates the verdict, its reason and the map after an edit", async () => {
    const page = await visit("workshop");
    await drawn(page, "Cloakroom");
    expect(await textOf(page)).toBe(cloak);
    await write(page, trap("Ledge"));
    await verdict(page, "can-get-stuck");
    await sees(page, "The C has no exit");
    await drawn(page, "Ledge");
    await page.getByText("How to win").click();
    expect(await page.locator("details[open] p").allTextContents()).toEqual(["up"]);
    await write(page, story("Foot"));
    await verdict(page, "sound");
    expect(await page.getByText("has no exit").count()).toBe(0);
  });

  test("a trap for the chosen ending marks its rules, and can be played from just before it", async () => {
    const page = await visit("workshop");
    await write(page, TWO_ENDINGS);
    await verdict(page, "sound");
    await page.getByLabel("Counts as a win").selectOption("hero");
    await verdict(page, "can-get-stuck");
    await sees(page, "There is no other trap.");
    await page.getByRole("button", { name: /^throw rope This loses the rope/ }).click({ delay: 60 });
    await expect.poll(() => page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent()).toBe("3");
    expect(await page.locator(".cm-line:has(.cm-lintRange-info)").allTextContents()).toEqual(
      TWO_ENDINGS.split("\n").slice(2, 4),
    );
    expect(await seriousViolations(page)).toEqual([]);
    await press(page, "Play from just before it");
    await sees(page, "Type “throw rope” to spring the trap.");
    expect(await page.getByRole("log").locator("b").allTextContents()).toEqual(["get rope"]);
  });

  test("traps are shown while the search goes on, and typing is not blocked", async () => {
    const page = await visit("workshop");
    await write(page, readFileSync(new URL("../../adventure/test/cases/barrow.yaml", import.meta.url), "utf8"));
    await verdict(page, "so far");
    await sees(page, "Looking for more");
    await sees(page, "How to win");
    await page.keyboard.insertText("\n# typed meanwhile");
    await shows(page, "# typed meanwhile");
  });

  test("a story's own walkthrough that does not win is a problem at its line", async () => {
    const page = await visit("workshop");
    await write(
      page,
      "rooms: [{ name: A, exits: { up: B } }, { name: B, exits: { down: A } }]\ngoal: { room: B }\nwalkthrough: [west]",
    );
    await sees(page, /3.*The walkthrough does not win/);
  });

  test("the puzzle chart is drawn, with HTML in its labels escaped", async () => {
    const page = await visit("workshop");
    await write(
      page,
      `rooms: [{ name: "<b>A", contents: [key], exits: { up: { to: B, key: key } } }, { name: B }]\ngoal: { room: B }`,
    );
    await verdict(page, "sound");
    await press(page, "Show puzzles");
    await expect
      .poll(() => page.locator(".shop-puzzles text").allTextContents(), { timeout: 20_000 })
      .toEqual(["unlock up from the <b>A", "win"]);
    expect(await page.locator(".shop-puzzles polyline").count()).toBe(1);
  });

  test("an error is marked at its line, clicking it jumps there, and the map is marked out of date", async () => {
    const page = await visit("workshop");
    await drawn(page, "Cloakroom");
    await write(page, `${BROKEN}\n${"# filler\n".repeat(200)}`);
    await page.getByRole("button", { name: 'line 3: There is no room "B"' }).click();
    await expect.poll(() => page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent()).toBe("3");
    expect(await page.locator(".cm-line:has(.cm-lintRange-error)").textContent()).toBe("    exits: { up: B }");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Story");
    expect(await chart(page).textContent()).toMatch(/Cloakroom.*Out of date/s);
    await press(page, "Play it");
    await alert(page, "cannot be played").waitFor();
    await write(page, story("Foot"));
    await verdict(page, "sound");
    expect(await page.locator(".cm-lintRange, .shop-outdated, .shop-notice, .shop-problems").count()).toBe(0);
    await choose(page, BROKEN, "other.yaml");
    await verdict(page, "1 error");
    expect(await chart(page).textContent()).not.toContain("Foot");
  });

  test("a stale check is cancelled, its late answer is ignored, and a burst of keys is checked once", async () => {
    const page = await visit("workshop", { before: watchWorkers });
    await write(page, trap("Slow"));
    await page.waitForFunction(() => window.heldAll);
    await write(page, story("Foot"));
    await verdict(page, "sound");
    expect(await page.evaluate("ended")).toContain(trap("Slow"));
    await page.evaluate("for (const deliver of held) deliver(); sent.length = 0");
    expect(await textOf(page)).toBe(story("Foot"));
    expect(await page.locator(".shop-findings").textContent()).toMatch(/^sound.*Foot/s);

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await editor(page).focus();
    for (const key of "#abc") {
      await page.keyboard.insertText(key);
      await verdict(page, "Checking");
      await page.clock.runFor(100);
    }
    await page.clock.resume();
    await verdict(page, "sound");
    expect(await page.evaluate("sent")).toEqual([`${story("Foot")}#abc`]);
  });

  test("Play it plays the text just typed, and the draft is there afterwards and after a reload", async () => {
    const page = await visit("workshop");
    await drawn(page, "Cloakroom");
    await write(page, story("Foot"));
    await press(page, "Play it");
    await sees(page, "You are currently in the Foot.");
    await follow(page, "workshop");
    await shows(page, "Foot");
    await write(page, BROKEN);
    await page.reload();
    expect(await textOf(page)).toBe(BROKEN);
  });

  test("a link carries the story compressed, and leaves the reader's draft in the list", async () => {
    const author = await visit("workshop", { permissions: ["clipboard-read", "clipboard-write"] });
    const text = `${cloak}# Ünïcödé 🦇\n`;
    await write(author, text);
    await press(author, "Link");
    await sees(author, "Link copied.");
    const link = await author.evaluate(() => navigator.clipboard.readText());
    const [, code] = link.match(/#\/workshop\?story=([\w-]+)$/);
    expect(inflateSync(Buffer.from(code, "base64url")).toString()).toBe(text);
    expect(code.length).toBeLessThan(text.length);
    expect(await author.getByLabel("Link to this story").inputValue()).toBe(link);
    await write(author, BROKEN);
    await author.getByText("Link copied.").waitFor({ state: "detached" });

    const reader = await visit("workshop");
    await write(reader, story("Mine"));
    await reader.goto(link);
    await sees(reader, "Opened linked.yaml");
    await reader.reload();
    expect(await textOf(reader)).toBe(text);
    await pick(reader, "cloak.yaml");
    expect(await textOf(reader)).toBe(story("Mine"));
  });

  test("a damaged or oversized link is an error that changes nothing", async () => {
    const page = await visit("workshop");
    await write(page, story("Mine"));
    const good = codeOf(cloak);
    const altered = good.slice(0, 300) + (good[300] === "A" ? "B" : "A") + good.slice(301);
    const cases = [
      ...["", "!!", good.slice(0, -8), altered, codeOf(Buffer.from([0xff]))].map((code) => [code, "link is damaged"]),
      [codeOf("#".repeat(512 * 1024 + 1)), "over the limit of 512 KiB"],
    ];
    for (const [code, message] of cases) {
      await follow(page, `workshop?story=${code}`);
      await alert(page, message).waitFor();
      await press(page, "Dismiss");
      await shows(page, "Mine");
    }
    expect(await kept(page)).toEqual([story("Mine")]);
  });

  test("a second tab shows edits to its draft, and Download and Delete act on that draft", async () => {
    const page = await visit("workshop");
    await write(page, story("First"));
    const other = await secondTab(page);
    await write(page, story("Newer"));
    await choose(page, story("Unrelated"), "other.yaml");
    await shows(page, "Unrelated");
    await shows(other, "Newer");
    expect(await textOf(other)).toBe(story("Newer"));
    await press(other, "Delete");
    await expect.poll(() => kept(page)).toEqual([story("Unrelated")]);
  });

  test("typing in a draft that another tab has changed continues in a copy", async () => {
    const page = await visit("workshop");
    await write(page, story("First"));
    await page.evaluate((text) => {
      const key = Object.keys(localStorage).find((one) => one.startsWith("kit.draft-"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), text });
    }, story("Newer"));
    await write(page, story("Asid"));
    await write(page, story("Aside"));
    await sees(page, "goes on as a copy");
    expect(await kept(page)).toEqual(["Aside", "Newer"].map(story));
  });

  test("undo brings a story back after a reload and a switch of drafts", async () => {
    const page = await visit("workshop");
    await choose(page, story("Mine"), "mine.yaml");
    await shows(page, "Mine");
    await write(page, "x");
    await page.reload();
    await pick(page, "New, blank story");
    await pick(page, "mine.yaml");
    await editor(page).press("ControlOrMeta+z");
    expect(await textOf(page)).toBe(story("Mine"));
    await page.reload();
    await press(page, "Redo typing");
    expect(await textOf(page)).toBe("x");
  });

  test("a double click deletes one draft, which can be restored by its title until it is erased", async () => {
    const page = await visit("workshop");
    await write(page, story("Kept"));
    await choose(page, `title: The Well\n${story("Gone")}`, "well.yaml");
    await shows(page, "Gone");
    await button(page, "Delete").dblclick({ delay: 60 });
    await write(page, story("Typed"));
    await sees(page, "Deleted The Well");
    expect(await kept(page)).toEqual([story("Typed")]);
    await page.reload();
    await pick(page, "The Well");
    await shows(page, "Gone");
    await press(page, "Delete");
    await pick(page, "Erase these");
    await press(page, "Erase");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Gone");
  });

  test("leaving the page asks for confirmation only while a draft is not stored", async () => {
    const page = await visit("workshop", { before: fillStorage });
    const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await write(page, story("Early"));
    expect(await asks()).toBe(false);
    await page.evaluate("window.full = true");
    await write(page, story("Mine"));
    expect(await asks()).toBe(true);
  });

  test("while storage is full, a deleted draft stays stored until it is erased", async () => {
    const page = await visit("workshop", { before: fillStorage });
    const isStored = () =>
      page.evaluate(() => Object.entries(localStorage).some((entry) => /^kit\.(deleted-)?draft-.*Mine/.test(entry)));
    await write(page, story("Mine"));
    await page.evaluate("window.full = true");
    await press(page, "Delete");
    await shows(page, "Cloak of Darkness");
    await press(page, "Undo");
    await shows(page, "Mine");
    await press(page, "Delete");
    await shows(page, "Cloak of Darkness");
    expect(await isStored()).toBe(true);
    await pick(page, "Erase these");
    await press(page, "Erase");
    expect(await isStored()).toBe(false);
  });

  test("a deletion can be undone, and a damaged draft is shown as it is", async () => {
    const page = await visit("workshop", {
      before: () => localStorage.setItem("kit.draft-x", '{"text":"Half'),
    });
    expect(await textOf(page)).toBe('{"text":"Half');
    await write(page, story("Mine"));
    await press(page, "Delete");
    await shows(page, "Cloak of Darkness");
    expect(await kept(page)).toEqual([]);
    await press(page, "Undo");
    await shows(page, "Mine");
    expect(await kept(page)).toEqual([story("Mine")]);
  });

  test("a warning stays while storage fails, and the work is stored once there is room", async () => {
    const page = await visit("workshop", { before: fillStorage });
    await write(page, story("Early"));
    await page.evaluate("window.full = true");
    await write(page, story("Mine"));
    await choose(page, story("Other"), "other.yaml");
    await shows(page, "Other");
    await follow(page, "pipes");
    await editor(page).waitFor({ state: "detached" });
    await follow(page, "workshop");
    await shows(page, "Other");
    expect(await alert(page, "a reload would lose work").count()).toBe(1);
    await page.evaluate("window.full = false");
    await write(page, story("Roomy"));
    await alert(page, "a reload would lose work").waitFor({ state: "detached" });
    expect(await kept(page)).toEqual(["Mine", "Roomy"].map(story));
  });

  test("a file dropped on the editor opens as a new draft, and HTML in its names is escaped", async () => {
    const page = await visit("workshop");
    await write(page, story("Mine"));
    const name = "<img src=x onerror=alert(1)>";
    const dataTransfer = await page.evaluateHandle(
      ([text, fileName]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], fileName));
        return transfer;
      },
      [trap(name), name],
    );
    await editor(page).dispatchEvent("drop", { dataTransfer });
    await verdict(page, "can-get-stuck");
    await drawn(page, "<img");
    expect(await kept(page)).toEqual([story("Mine"), trap(name)]);
    await write(page, BROKEN.replace("B", `"${name}"`));
    await page.locator(".cm-lint-marker-error").hover();
    await page.locator(".cm-diagnostic", { hasText: name }).waitFor();
    expect(await page.locator("img[src=x]").count()).toBe(0);
  });

  test("imports, other encodings and very large files are checked and played", async () => {
    const page = await visit("workshop");
    await choose(page, TRIZBORT, "porch.trizbort");
    await drawn(page, "Porch");
    await press(page, "Edit as YAML");
    await shows(page, "rooms");
    await choose(page, Buffer.from(`\ufeff${story("Café")}`, "utf16le"), "wide.yaml");
    await verdict(page, "sound");
    await drawn(page, "Café");
    await press(page, "Edit as YAML");
    await shows(page, "Café");
    const before = await kept(page);
    await choose(page, Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "photo.png");
    await sees(page, "This is a picture");
    const rows = Array.from(
      { length: 15_000 },
      (_, i) => `"Hall ${i}","Hall ${(i + 1) % 15_000}",None,None,None,None,None`,
    );
    await choose(page, rows.join("\n"), "halls.txt");
    await sees(page, "With 15,000 rooms, this map is too large to draw.");
    expect(await kept(page)).toEqual(before);
    await press(page, "Play it");
    await sees(page, "You are currently in the Hall 0.");
  });

  test.each(SIZES)("at $width×$height controls stay put, the page does not scroll and axe passes", async (viewport) => {
    const page = await visit("workshop", { viewport, before: fillStorage });
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const controls = ".shop-tools :is(button, select, label), .shop-switch, .shop-map";
    await verdict(page, "sound");
    const first = await boxes(controls);
    const inspect = async (name) => {
      expect(await boxes(controls), name).toEqual(first);
      for (const { top, left, right, bottom } of await boxes(`${controls}, .shop-notice`))
        expect(top >= 0 && left >= 0 && right <= viewport.width && bottom <= viewport.height, name).toBe(true);
      const size = await page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        height: document.documentElement.scrollHeight,
      }));
      expect(size, name).toEqual(viewport);
      expect(await seriousViolations(page), name).toEqual([]);
    };
    await inspect("opened");
    await page.evaluate("window.full = true");
    await write(page, cloak.replaceAll(": Foyer", `: ${"Lobby".repeat(12)}`).replace("name: Lobby", "name: X"));
    await verdict(page, "errors");
    await press(page, "Link");
    await page.getByLabel("Link to this story").waitFor();
    await inspect("errors");
    if (viewport.width < 1280) await press(page, "Map");
    await sees(page, "Out of date");
    await inspect("map");
    await choose(page, Buffer.from(story("Café"), "utf16le"), `${"long".repeat(30)}.yaml`);
    await verdict(page, "sound");
    await inspect("file");
  });
});
