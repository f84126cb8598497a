import { startTimeline, type TimelineOf } from "@kit/core";
import {
  type Config,
  type ConfigField,
  configAnswer,
  configFields,
  defaultConfig,
  desert,
  parseConfigForm,
} from "@kit/desert";
import type { Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { typedPath } from "../io/files.js";
import { ask } from "../io/input.js";
import { say } from "../io/output.js";
import { readSave, unusedSaveName } from "../session.js";

export const flagFor = (field: ConfigField): string => field.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);

type Answers = Partial<Record<ConfigField, string>>;

export interface Choices {
  readonly timeline: TimelineOf<typeof desert>;
  readonly saveTo: string | undefined;
}

/** Asks until the answer is right in itself. False at the end of input. */
async function askField(name: ConfigField, label: string, answers: Answers): Promise<boolean> {
  const faultOf = (answer: string | undefined): string | undefined => {
    const parsed = parseConfigForm({ [name]: answer });
    return parsed._tag === "Left" ? parsed.left.find(({ code }) => code !== "no-room-for-sand")?.message : undefined;
  };
  const usual = (!faultOf(answers[name]) && answers[name]) || configAnswer(defaultConfig, name);
  for (;;) {
    const line = await ask(`${label} [${usual}]: `);
    if (line === null) return false;
    answers[name] = line.trim() || usual;
    const fault = faultOf(answers[name]);
    if (!fault) return true;
    say(fault);
  }
}

async function askConfig(answers: Answers): Promise<Config | undefined> {
  let open = configFields.filter(({ name }) => answers[name] === undefined);
  for (;;) {
    for (const { name, label } of open) if (!(await askField(name, label, answers))) return undefined;
    const parsed = parseConfigForm(answers);
    if (parsed._tag === "Right") return parsed.right;
    for (const { message } of parsed.left) say(message);
    const faulty = parsed.left.flatMap(({ code, path }) =>
      code === "no-room-for-sand" ? ["water", "portal", path] : [path],
    );
    open = configFields.filter(({ name }) => faulty.includes(name));
  }
}

async function askPath(prompt: string): Promise<string | undefined> {
  const line = await ask(prompt);
  return line === null ? undefined : typedPath(line);
}

/** The game to play, from the flags and then the menu. `undefined` when the input ends first. */
export async function chooseGame(flags: Flags): Promise<Choices | undefined> {
  const load = flags.text("load");
  const save = flags.text("save");
  if (load !== undefined) return { timeline: readSave(load).open(desert), saveTo: save ?? load };
  const answers: Answers = Object.fromEntries(configFields.map(({ name }) => [name, flags.text(flagFor(name))]));
  if (flags.has("yes") || flags.has("json"))
    return { timeline: startTimeline(desert, orFail(parseConfigForm(answers), "kit desert")), saveTo: save };

  say("Desert. Press Enter to take the answer in brackets.");
  const config = await askConfig(answers);
  if (!config) return undefined;
  for (;;) {
    const file = await askPath("File to load [none]: ");
    if (file === undefined) return undefined;
    try {
      const timeline = file === "" ? startTimeline(desert, config) : readSave(file).open(desert);
      const usual = file || unusedSaveName(desert.id);
      const saveTo = save ?? (await askPath(`File to save to [${usual}]: `));
      return saveTo === undefined ? undefined : { timeline, saveTo: saveTo || usual };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(error.message);
    }
  }
}
