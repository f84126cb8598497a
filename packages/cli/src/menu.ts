import { ask } from "./io/input.js";
import { say } from "./io/output.js";

const CHOICES = [
  { name: "adventure", about: "walk round a house, by typed commands", args: ["adventure"] },
  { name: "pipes", about: "lay pipes, then let the goo flow", args: ["pipes"] },
  { name: "desert", about: "find treasure and reach a portal alive", args: ["desert"] },
  { name: "story", about: "an adventure: rescue the residents of a wrecked dormitory", args: ["adventure", "--story"] },
  { name: "arcade", about: "pipes against the clock", args: ["pipes", "--arcade"] },
];

/** Offers the games. Returns the arguments that start the one chosen, or nothing when the player leaves. */
export async function offerGames(): Promise<readonly string[] | undefined> {
  say("kit\n");
  for (const [i, { name, about }] of CHOICES.entries()) say(`  ${i + 1}. ${name.padEnd(10)} ${about}`);
  for (;;) {
    say();
    const names = CHOICES.map(({ name }) => name);
    const line = await ask("Which game? (a number or a name; q quits) ", (typed) =>
      names.filter((name) => name.startsWith(typed)),
    );
    const answer = line?.trim().toLowerCase() ?? "q";
    if (["q", "quit", "exit"].includes(answer)) return undefined;
    const choice = CHOICES.find(({ name }, i) => answer === name || answer === String(i + 1));
    if (choice) {
      say();
      return choice.args;
    }
    say(`Type a number from 1 to ${CHOICES.length}, or one of ${names.join(", ")}.`);
  }
}
