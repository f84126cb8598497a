// One typed line in the making: the game that it plays on, what it remembers, and what it has said and done so far.
import { printable, type Refusal, type Step } from "@kit/core";
import type { Slot } from "@kit/mapfile/language";
import type { Action, Event } from "../action.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { MessageKey } from "../story/words.js";
import type { Around } from "../text/refusal.js";
import { type Details, say } from "../text/say.js";

/** A verb, and the words typed for each of its slots. */
export interface Command {
  readonly verb: string;
  readonly slots: Readonly<Partial<Record<Slot, string>>>;
  readonly around?: Around;
}

/** An answer to a question: its name, and the words that stand for it in a command. */
export interface Option {
  readonly name: string;
  readonly words: string;
}

/** A command with a hole in one slot, between `before` and `after`. Without `options`, any words may fill it. */
export interface Question extends Command {
  readonly slot: Slot;
  readonly before: string;
  readonly after: string;
  readonly options: readonly Option[];
}

/** A question whose answer fills the whole slot. */
export function questionAbout({ verb, slots }: Command, slot: Slot, options: readonly Option[] = []): Question {
  return { verb, slots, slot, before: "", after: "", options };
}

/** What commands know of those before them. */
export interface Memory {
  it: string | null;
  him: string | null;
  her: string | null;
  them: readonly string[] | null;
  /** What `again` repeats. */
  last: Command | null;
  question: Question | null;
  /** The words that named nothing, for `oops` to mend. */
  slip: Question | null;
  /** The command that fitted no verb, for `oops` to mend. */
  unknown: string | null;
  /** The index of the room that `go back` leads to. */
  back: number | null;
  verbose: boolean;
}

export const blankMemory = (): Memory => ({
  it: null,
  him: null,
  her: null,
  them: null,
  last: null,
  question: null,
  slip: null,
  unknown: null,
  back: null,
  verbose: false,
});

export type Stepper = (state: State, action: Action) => Step<State, Event>;

export class Session {
  state: State;
  /** The state, for asking questions of. */
  scene: Scene;
  readonly memory: Memory;
  output = "";
  readonly actions: Action[] = [];
  readonly events: Event[] = [];
  refusal: Refusal | null = null;
  quit = false;
  hasHints = true;
  canQuit = true;
  private readonly step: Stepper;

  constructor(state: State, step: Stepper, memory: Memory) {
    this.state = state;
    this.scene = new Scene(state);
    this.step = step;
    this.memory = memory;
  }

  goTo(state: State): void {
    this.state = state;
    this.scene = new Scene(state, this.scene.story);
  }

  /** Adds to the output. The text must be printable. */
  show(text: string): undefined {
    if (text !== "") this.output += this.output === "" ? text : `\n${text}`;
  }

  tell(key: MessageKey, details?: Details): undefined {
    this.show(printable(say(this.scene, key, details)));
  }

  /** Refuses a command, which ends the line. */
  refuse(code: string, text: string): undefined {
    this.refusal = { code, message: printable(text) };
    this.show(this.refusal.message);
  }

  decline(code: string, key: MessageKey, details?: Details): undefined {
    this.refuse(code, say(this.scene, key, details));
  }

  /** Plays an action, and says nothing. */
  act(action: Action): Step<State, Event> {
    const { state } = this;
    const outcome = this.step(state, action);
    if (!outcome.ok) {
      this.refusal = outcome.refusal;
      return outcome;
    }
    this.goTo(outcome.state);
    this.actions.push(action);
    for (const event of outcome.events) this.events.push(event);
    if (outcome.state.here !== state.here) this.memory.back = state.here;
    return outcome;
  }
}
