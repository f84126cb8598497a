import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadTimeline, orThrow, saveTimeline, startTimeline } from "@kit/core";
import { dealPipes, pipes } from "@kit/pipes";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { KIT, scratch } from "../../../test/kit.js";

const bulky = saveTimeline(startTimeline(pipes, dealPipes({ seed: 1, count: 40_000 })));

test("killing kit while it saves leaves either the old save or the new one", async () => {
  const folder = scratch();
  const file = join(folder, "save.json");
  writeFileSync(file, bulky);
  let length = 0;
  for (let round = 0; round < cases(15, 100); round++) {
    const child = spawn(process.execPath, [KIT, "pipes", "--load", file], { stdio: ["pipe", "ignore", "ignore"] });
    // The kill comes at the first, second or third change in the folder: creating, writing or renaming.
    let changes = 0;
    const watcher = watch(folder, () => ++changes > round % 3 && child.kill("SIGKILL"));
    child.stdin.on("error", () => {}).write(`0 0\n${"k".repeat(50)}`);
    expect((await once(child, "exit"))[1]).toBe("SIGKILL");
    watcher.close();
    const opened = orThrow(loadTimeline(pipes, readFileSync(file))).length;
    expect([length, length + 1]).toContain(opened);
    length = opened;
  }
  expect(readdirSync(folder).length, "some kills fell in the middle of a save").toBeGreaterThan(1);
});

test.skipIf(process.platform === "win32")("a disk that fills up leaves the old save, and the game goes on", () => {
  const folder = scratch();
  writeFileSync(join(folder, "save.json"), bulky);
  const { stdout, status } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, KIT, "pipes", "--load", "save.json"],
    { cwd: folder, input: "k0 0\n", encoding: "utf8" },
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/not saved[\s\S]*Pipes left: 39999/)]);
  expect([readdirSync(folder), readFileSync(join(folder, "save.json"), "utf8")]).toEqual([["save.json"], bulky]);
});
