// The small syntax inside a story's texts.

/** Matches each `{gap}`, and captures what is inside it. */
export const GAP = /\{([^{}]+)\}/g;

export const splitList = (list: string): string[] =>
  list
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);

/** A gap that shows a number: `coins`, or `coins: coin|coins`, which adds the noun that agrees with it. */
export interface Amount {
  readonly name: string;
  show(value: number): string;
}

export function amountIn(gap: string): Amount {
  const [, name, one, many] = /^([^:|]+):([^:|]*)\|([^:|]*)$/.exec(gap) ?? [];
  if (name === undefined) return { name: gap, show: String };
  return { name: name.trim(), show: (value) => `${value} ${(Math.abs(value) === 1 ? one : many)?.trim()}` };
}

/** A text with each gap such as `{is|are}` filled in. */
export const agreeing = (text: string, isPlural = false): string =>
  text.replace(/\{([^{}:|]*)\|([^{}:|]*)\}/g, isPlural ? "$2" : "$1");

/** A name after its article, which may be empty, or elided as in "l'". */
export function articled(article: string, name: string): string {
  return article === "" || /['’]$/.test(article) ? article + name : `${article} ${name}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
