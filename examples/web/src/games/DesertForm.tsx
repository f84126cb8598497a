import { orNull } from "@kit/core";
import type { Config, ConfigForm } from "@kit/desert";
import { type ReactNode, useState } from "react";
import { solve } from "../shell/solve.js";

export type SeedTask = "nextWinnableSeed" | "nextCanyonSeed";

export function DesertForm<Setup extends Config>({
  seedTask,
  form,
  config,
  onStart,
}: {
  readonly seedTask: SeedTask;
  readonly form: ConfigForm<Setup>;
  readonly config: Setup;
  readonly onStart: (config: Setup) => void;
}): ReactNode {
  const [answers, setAnswers] = useState<Partial<Record<string, string>>>(() =>
    Object.fromEntries(form.fields.map(({ name }) => [name, form.answer(config, name)])),
  );
  const [search, setSearch] = useState("");
  const parsed = form.parse(answers);
  const nextWinnable = async (from: Setup): Promise<void> => {
    setSearch("Searching…");
    const seed = orNull(await solve(seedTask, from));
    setSearch(seed === null ? "None of the next 100 seeds can be won with these settings." : "");
    if (seed !== null) onStart({ ...from, seed });
  };
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        if (parsed._tag === "Right") onStart(parsed.right);
        else event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      }}
    >
      <h2>New desert</h2>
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
      <div className="row">
        <button type="submit" className="primary">
          Start
        </button>
        <button
          type="button"
          aria-disabled={parsed._tag === "Left"}
          onClick={() =>
            parsed._tag === "Right" && nextWinnable(parsed.right).catch((error) => setSearch(String(error)))
          }
        >
          Next winnable seed
        </button>
      </div>
      <p className="notice" role="status">
        {search}
      </p>
    </form>
  );
}
