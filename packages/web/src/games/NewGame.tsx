import type { ReactNode } from "react";

interface Props {
  readonly heading?: string;
  /** What each button does, by its label. */
  readonly choices: Readonly<Record<string, () => void>>;
  readonly children?: ReactNode;
}

export function NewGame({ heading = "New game", choices, children }: Props): ReactNode {
  return (
    <section className="card">
      <h2>{heading}</h2>
      <div className="row">
        {Object.entries(choices).map(([label, run]) => (
          <button type="button" key={label} onClick={run}>
            {label}
          </button>
        ))}
      </div>
      {children && <p className="keys">{children}</p>}
    </section>
  );
}
