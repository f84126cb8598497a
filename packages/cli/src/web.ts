// `kit web`.
import { once } from "node:events";
import { createServer } from "node:http";
import { siteFolder } from "@kit/web";
import sirv from "sirv";
import type { Command, Flags } from "./flags.js";
import { Failure } from "./io/failure.js";
import { reasonFor } from "./io/files.js";
import { say, warn } from "./io/output.js";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4173;
const LAST_PORT = 65_535;

/** Serves on the first free port from this one on, and returns it. */
async function serve(port: number): Promise<number> {
  // Without `dev`, a browser would keep the page of an older kit.
  const server = createServer(sirv(siteFolder, { dev: true, etag: true })).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    if (Object(error).code === "EADDRINUSE" && port < LAST_PORT) return serve(port + 1);
    throw new Failure(`kit web: port ${port} cannot be used: ${reasonFor(error)}. Choose another with --port.`);
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

async function run(flags: Flags): Promise<void> {
  const wanted = flags.whole("port", 0, LAST_PORT) ?? DEFAULT_PORT;
  const port = await serve(wanted);
  if (wanted !== 0 && port !== wanted)
    warn(
      `Port ${wanted} is in use. A browser keeps games and drafts for each port, so those kept there do not show here.`,
    );
  say(`Play at http://${LOOPBACK}:${port}/ (Ctrl-C stops the server)`);
  say(`Write a story at http://${LOOPBACK}:${port}/#/workshop`);
}

export const webCommand: Command = {
  summary: "serve the games and the story workshop to your browser",
  about: "Serves the games and the story workshop, to browsers on this computer only.",
  flags: { port: { value: "N", about: `the port, or 0 for any that is free (default ${DEFAULT_PORT})` } },
  run,
};
