// `kit map`: tools for authors.

import { defaultMessages, formatMap, mapToImage, worldJsonSchema } from "@kit/mapfile";
import { markupComment } from "@kit/web/stamp";
import { type Command, type Flags, OUTPUT_FLAGS } from "../flags.js";
import { orFail } from "../io/failure.js";
import { say } from "../io/output.js";
import { chartCommand } from "./chart.js";
import { checkCommand, solveCommand } from "./check.js";
import { generateCommand } from "./generate.js";
import { COMMENTERS, formatOf, outputOf, produce } from "./produce.js";

function convert(flags: Flags): void {
  const format = formatOf(flags, outputOf(flags));
  produce(flags, { comment: COMMENTERS[format] }, (map, file) => orFail(formatMap(map, format), file));
}

export const mapCommands: Readonly<Record<string, Command>> = {
  check: checkCommand,
  solve: solveCommand,
  chart: chartCommand,
  generate: generateCommand,
  convert: {
    operands: "<FILE> [OUT]",
    summary: "write it as a room list, YAML or JSON",
    about: "Writes a story in another format, or says what that format cannot hold. Without OUT it prints it.",
    flags: {
      to: { value: "FORMAT", about: "list, yaml or json (default: by OUT's extension, else yaml)" },
      ...OUTPUT_FLAGS,
    },
    run: convert,
  },
  draw: {
    operands: "<FILE> [OUT]",
    summary: "draw it as SVG",
    about: "Draws the map of a story as SVG. Without OUT it prints it.",
    flags: OUTPUT_FLAGS,
    run: (flags) => produce(flags, { comment: markupComment }, (map) => `${mapToImage(map)}\n`),
  },
  messages: {
    summary: "print the messages that a story can reword",
    about: "Prints every message of the engine's as YAML, to reword or translate in a story.",
    flags: { prose: { about: 'print those of "voice: prose"' } },
    run(flags) {
      const messages = Object.entries(defaultMessages(flags.has("prose") ? "prose" : "classic"));
      say(["messages:", ...messages.map(([key, text]) => `  ${key}: ${JSON.stringify(text)}`)].join("\n"));
    },
  },
  schema: {
    summary: "print the JSON Schema of stories",
    about: "Prints the JSON Schema of stories, for editors.",
    flags: {},
    run: () => say(JSON.stringify(worldJsonSchema(), null, 2)),
  },
};
