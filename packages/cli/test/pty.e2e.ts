// The command in a real terminal, which util-linux's `script` provides.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KIT, kit, scratch } from "../../../test/kit.js";

function terminal(words, settings = {}) {
  const line = `stty cols 100 rows 40; "${process.execPath}" "${KIT}" ${words}; echo "status $?"; stty -a`;
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", ...settings };
  const child = spawn("script", ["-qec", line, "/dev/null"], { cwd: scratch(), env });
  onTestFinished(() => child.kill());
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  const closed = once(child, "close");
  return {
    /** Waits for a text, then types. */
    async on(text, keys) {
      await vi.waitFor(() => expect(screen).toContain(text), { timeout: 60_000 });
      child.stdin.write(keys);
    },
    ended: () => closed.then(() => screen),
  };
}

describe.skipIf(process.platform !== "linux")("in a terminal", () => {
  test.each([
    ["adventure --house", "command: ", "north", "now in the Hallway"],
    ["desert", "]: ", "3", "Desert."],
    ["", "quits) ", "9", "Type a number"],
  ])("kit %s answers a line that arrives together with Ctrl-D, then exits", async (words, prompt, line, reply) => {
    const session = terminal(words);
    await session.on(prompt, `${line}\r\x04`);
    expect(await session.ended()).toMatch(new RegExp(`${reply}[^]*status 0`));
  });

  test("Tab completes a command", async () => {
    const session = terminal("adventure --house");
    await session.on("command: ", "get umb");
    await session.on("get umb", "\t");
    await session.on("get umbrella", "\r");
    await session.on("You now have", "exit\r");
    expect(await session.ended()).toContain("You now have the umbrella.");
  });

  test.each([
    ["q", 0],
    ["\x03", 130],
  ])("keys work without Enter, and quitting with %j restores the terminal", async (key, status) => {
    const session = terminal("desert --yes");
    await session.on("Remaining water: 15", "u");
    await session.on("nothing to undo", key);
    const screen = await session.ended();
    expect(screen.slice(screen.lastIndexOf("\x1b[?1049"))).toMatch(new RegExp(`1049l[^]*status ${status}[^]* icanon`));
  });

  test.each([
    [{}, "\x1b[38;5", true],
    [{ FORCE_COLOR: "false" }, "\x1b[38;5", false],
    [{ TERM: "dumb" }, "\x1b", false],
  ])("with the environment %j, whether %j is printed is %s", async (settings, sequence, sent) => {
    const session = terminal("desert --yes", settings);
    await session.on("Remaining water", "q\n");
    expect((await session.ended()).includes(sequence)).toBe(sent);
  });
});

test("an old-style mouse report is one click, not three keys", () => {
  const play = (input) => kit(["pipes", "--example", "firstGame"], input).stdout;
  expect(play("\x1b[M 2%\x1b[M#qu")).toBe(play("\x1b[<0;18;5M"));
  expect(play("\x1b[M 2%")).not.toBe(play(""));
});
