// `kit new` and `kit web`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { KIT, kit, scratch } from "../../../test/kit.js";

test("kit new writes a story that is sound, and is won by what its prose suggests", () => {
  const folder = scratch();
  expect(kit(["new", "my story.yaml"], "", folder).stdout).toContain('kit adventure "my story.yaml"');
  expect(kit(["map", "check", "my story.yaml", "--strict"], "", folder).status).toBe(0);
  const typed = "take key\nunlock north\nn\ntake hammer\nclimb ladder\nhit bell with mallet\n";
  expect(kit(["adventure", "my story.yaml"], typed, folder).stdout).toContain("You have won!");
});

test("kit new does not replace a story that has been edited", () => {
  const folder = scratch();
  kit(["new"], "", folder);
  appendFileSync(join(folder, "story.yaml"), "# mine\n");
  expect(kit(["new"], "", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(folder, "story.yaml"), "utf8")).toContain("# mine");
});

async function serve(port) {
  const server = spawn(process.execPath, [KIT, "web", "--port", port]);
  onTestFinished(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  return { address: new URL(address), stderr: server.stderr };
}

test("kit web serves the site on the loopback address, and no file outside it", async () => {
  const { address } = await serve("0");
  expect(address.hostname).toBe("127.0.0.1");
  const statusOf = async (path) => (await fetch(`${address}${path}`)).status;
  expect(await Promise.all(["", "kit.js", "..%2fkit.js"].map(statusOf))).toEqual([200, 404, 404]);
});

test("kit web takes another port when its own is in use, and warns that drafts are kept by port", async () => {
  const first = await serve("0");
  const second = await serve(first.address.port);
  expect(Number(second.address.port)).toBeGreaterThan(Number(first.address.port));
  expect(String(await once(second.stderr, "data"))).toMatch(/is in use.*drafts/);
});
