// `kit new`.

import { starter } from "kit-worlds/stories";
import { type Command, type Flags, FORCE_FLAG } from "../flags.js";
import { say } from "../io/output.js";
import { type Kind, writeSafely } from "../io/write.js";

const STARTER: Kind = {
  name: "an unchanged new story",
  includes: (bytes) => new TextDecoder().decode(bytes) === starter,
};

function run(flags: Flags): void {
  const [file = "story.yaml"] = flags.operands;
  writeSafely(file, starter, STARTER, flags.has("force"));
  say(`Wrote ${file}. Open it in an editor. To play it and to check it:\n`);
  const word = /^[\w./-]+$/.test(file) ? file : `"${file}"`;
  say(`  kit adventure ${word}\n  kit map check ${word}`);
}

export const newCommand: Command = {
  operands: "[FILE]",
  summary: "write a small story to start from",
  about: "Writes a small story in YAML, with comments that explain it. FILE is story.yaml unless you name another.",
  flags: FORCE_FLAG,
  run,
};
