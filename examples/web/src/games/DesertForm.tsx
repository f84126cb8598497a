import type { Config, ConfigForm } from "@kit/desert";
import { type ReactNode, useState } from "react";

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
  const [answers, setAnswers] = useState<Partial<Record<string, string>>>(() =>
    Object.fromEntries(form.fields.map(({ name }) => [name, form.answer(config, name)])),
  );
  const parsed = form.parse(answers);
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        if (parsed._tag === "Right") return onStart(parsed.right);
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
        <button
          type="button"
          aria-disabled={parsed._tag === "Left"}
          onClick={() => parsed._tag === "Right" && onNextWinnable(parsed.right)}
        >
          Next winnable seed
        </button>
      </div>
      <div className="fields">
        {form.fields.map(({ name, label }) => {
          const problem = parsed._tag === "Left" ? parsed.left.find(({ path }) => path === name) : undefined;
          return (
            <div key={name} className={problem ? "field faulty" : "field"}>
              <label htmlFor={name}>{label}</label>
              <input
                id={name}
                inputMode={name === "seed" ? "text" : "numeric"}
                value={answers[name]}
                aria-invalid={problem !== undefined}
                aria-describedby={problem && `${name}-problem`}
                onChange={(event) => setAnswers({ ...answers, [name]: event.currentTarget.value })}
              />
              {problem && (
                <p id={`${name}-problem`} className="problem">
                  {problem.message}
                </p>
              )}
            </div>
          );
        })}
      </div>
    </form>
  );
}
