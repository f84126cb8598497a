import type { Problem } from "@kit/core";
import type { Config, ConfigForm } from "@kit/desert";
import { type ReactNode, useState } from "react";
import { isAsked } from "../kinds.js";

type Answers = Readonly<Partial<Record<string, string>>>;

/**
 * The message for each field that is at fault. The library takes a blank answer for the default, which nobody would see
 * in a form. It blames a sum on its last term, where here the field that was changed is to blame.
 */
function faultsOf<Setup>(
  form: ConfigForm<Setup>,
  answers: Answers,
  problems: readonly Problem[],
  changed: readonly string[],
): Map<string, string> {
  const faults = new Map<string, string>();
  for (const problem of problems) {
    const causes = form.causesOf(problem);
    const culprit = changed.findLast((name) => causes.includes(name)) ?? problem.path ?? "";
    if (!faults.has(culprit)) faults.set(culprit, problem.message);
  }
  for (const { name, label } of form.fields) if (!answers[name]?.trim()) faults.set(name, `${label} is empty.`);
  return faults;
}

export function DesertForm<Setup extends Config>({
  form,
  config,
  onStart,
  onNextWinnable,
}: {
  readonly form: ConfigForm<Setup>;
  readonly config: Setup;
  readonly onStart: (config: Setup) => void;
  readonly onNextWinnable: (from: Setup) => void;
}): ReactNode {
  const asked = form.fields.filter((field) => isAsked(field, config));
  const [answers, setAnswers] = useState<Answers>(() =>
    Object.fromEntries(
      form.fields.map((field) => [field.name, asked.includes(field) ? form.answer(config, field.name) : "0"]),
    ),
  );
  /** The fields that were typed in, the latest last. */
  const [changed, setChanged] = useState<readonly string[]>([]);
  const parsed = form.parse(answers);
  const faults = faultsOf(form, answers, parsed._tag === "Left" ? parsed.left : [], changed);
  const wanted = parsed._tag === "Right" && faults.size === 0 ? parsed.right : undefined;
  const answer = (name: string, text: string): void => {
    setAnswers({ ...answers, [name]: text });
    setChanged([...changed.filter((other) => other !== name), name]);
  };
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        if (wanted) return onStart(wanted);
        const faulty = event.currentTarget.querySelector(".faulty");
        faulty?.querySelector("input")?.focus();
        faulty?.scrollIntoView({ block: "center" });
      }}
    >
      <h2>New desert</h2>
      {/* Above the fields, whose errors would push it down. */}
      <div className="row">
        <button type="submit" className="primary">
          Start
        </button>
        <button type="button" aria-disabled={!wanted} onClick={() => wanted && onNextWinnable(wanted)}>
          Next winnable seed
        </button>
      </div>
      <div className="fields">
        {asked.map(({ name, label }) => {
          const problem = faults.get(name);
          return (
            <div key={name} className={problem ? "field faulty" : "field"}>
              <label htmlFor={name}>{label}</label>
              <input
                id={name}
                inputMode={name === "seed" ? "text" : "numeric"}
                value={answers[name]}
                aria-invalid={problem !== undefined}
                aria-describedby={problem && `${name}-problem`}
                onChange={(event) => answer(name, event.currentTarget.value)}
              />
              {problem && (
                <p id={`${name}-problem`} className="problem">
                  {problem}
                </p>
              )}
            </div>
          );
        })}
      </div>
    </form>
  );
}
