// A registry on the loopback address, with no link to any other.
import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";

const CONFIG = `storage: storage
uplinks: {}
packages:
  "@kit/*": { access: $all, publish: $all }
max_body_size: 50mb
web: { enable: false }
log: { type: stdout, level: error }`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts Verdaccio, with its files in a folder. */
export async function startRegistry(folder) {
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}/`;
  writeFileSync(join(folder, "config.yaml"), CONFIG);
  const command = join(createRequire(import.meta.url).resolve("verdaccio/package.json"), "../bin/verdaccio");
  const server = fork(command, ["--config", join(folder, "config.yaml"), "--listen", url], { execArgv: [] });
  const [started] = await Promise.race([once(server, "message"), once(server, "exit")]);
  if (!started?.verdaccio_started) throw new Error("Verdaccio did not start.");

  // The user's own settings, with any real token, are not read. Any other address goes to a proxy that is not there.
  const npmrc = join(folder, "npmrc");
  writeFileSync(npmrc, `registry=${url}\n@kit:registry=${url}\n//${host}/:_authToken=none\n`);
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const publishing = {
    npm_config_userconfig: npmrc,
    npm_config_registry: url,
    npm_config_proxy: nowhere,
    npm_config_https_proxy: nowhere,
    npm_config_noproxy: "127.0.0.1",
    npm_config_fetch_retries: "0",
  };
  return { url, publishing, stop: () => server.kill() };
}
