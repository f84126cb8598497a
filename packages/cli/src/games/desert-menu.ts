import { type ScoredGame, startTimeline, type Timeline } from "@kit/core";
import { type Action, type Config, type ConfigForm, configForm } from "@kit/desert";
import type { Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { typedPath } from "../io/files.js";
import { ask } from "../io/input.js";
import { say } from "../io/output.js";
import { readSave, type SaveFile, unusedSaveName } from "../session.js";

export const flagFor = (field: string): string => field.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);

type Answers = Partial<Record<string, string>>;

export interface Choices<Setup, State, Event, View> {
  readonly timeline: Timeline<Setup, State, Action, Event, View>;
  readonly saveTo: string | undefined;
}

/** Asks until the answer is right in itself. False at the end of input. */
async function askField<Setup>(
  form: ConfigForm<Setup>,
  defaults: Setup,
  name: string,
  label: string,
  answers: Answers,
): Promise<boolean> {
  const faultOf = (answer: string | undefined): string | undefined => {
    const parsed = form.parse({ [name]: answer });
    return parsed._tag === "Left" ? parsed.left.find(({ code }) => code !== "no-room-for-sand")?.message : undefined;
  };
  const usual = (!faultOf(answers[name]) && answers[name]) || form.answer(defaults, name);
  for (;;) {
    const line = await ask(`${label} [${usual}]: `);
    if (line === null) return false;
    answers[name] = line.trim() || usual;
    const fault = faultOf(answers[name]);
    if (!fault) return true;
    say(fault);
  }
}

async function askConfig<Setup>(
  form: ConfigForm<Setup>,
  defaults: Setup,
  answers: Answers,
): Promise<Setup | undefined> {
  let open = form.fields.filter(({ name, isUsed }) => isUsed && answers[name] === undefined);
  for (;;) {
    for (const { name, label } of open) if (!(await askField(form, defaults, name, label, answers))) return undefined;
    const parsed = form.parse(answers);
    if (parsed._tag === "Right") return parsed.right;
    for (const { message } of parsed.left) say(message);
    const faulty = parsed.left.flatMap(form.causesOf);
    open = form.fields.filter(({ name }) => faulty.includes(name));
  }
}

async function askPath(prompt: string): Promise<string | undefined> {
  const line = await ask(prompt);
  return line === null ? undefined : typedPath(line);
}

/** The game to play, from the flags and then the menu. `undefined` when the input ends first. */
export async function chooseGame<Setup extends Config, State, Event, View>(
  game: ScoredGame<Setup, State, Action, Event, View>,
  defaults: Setup,
  flags: Flags,
  loaded: SaveFile | undefined,
): Promise<Choices<Setup, State, Event, View> | undefined> {
  const form = configForm(game, defaults);
  const save = flags.text("save");
  if (loaded) return { timeline: loaded.open(game), saveTo: save };
  const answers: Answers = Object.fromEntries(form.fields.map(({ name }) => [name, flags.text(flagFor(name))]));
  if (flags.has("yes") || flags.has("json"))
    return { timeline: startTimeline(game, orFail(form.parse(answers), "kit desert")), saveTo: save };

  say("Desert. Press Enter to take the answer in brackets.");
  const config = await askConfig(form, defaults, answers);
  if (!config) return undefined;
  for (;;) {
    const file = await askPath("File to load [none]: ");
    if (file === undefined) return undefined;
    try {
      const timeline = file === "" ? startTimeline(game, config) : readSave(file).open(game);
      const usual = file || unusedSaveName(game.id);
      const saveTo = save ?? (await askPath(`File to save to [${usual}]: `));
      return saveTo === undefined ? undefined : { timeline, saveTo: saveTo || usual };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(error.message);
    }
  }
}
