#!/usr/bin/env node
import { Failure } from "./io/failure.js";
import { stopAsking } from "./io/input.js";
import { warn } from "./io/output.js";
import { offerGames } from "./menu.js";
import { runCommand } from "./program.js";

// A reader that has had enough, such as `head`, is no failure, and hides none.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(`kit: cannot write its output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? process.exitCode : 1);
});
// Without a listener, a limit on file size would kill the game instead of failing the save.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

try {
  const args = process.argv.length > 2 ? process.argv.slice(2) : await offerGames();
  if (args) await runCommand(args);
} catch (error) {
  warn(error instanceof Failure ? error.message : `kit met a fault of its own. Please report it: ${String(error)}`);
  process.exitCode = 1;
} finally {
  stopAsking();
  process.stdin.destroy();
}
