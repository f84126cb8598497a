/** "a", "a or b", "a, b or c". */
export function series(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

export function whichExit(ways: readonly string[]): string {
  return `Which way do you want to unlock: ${series(ways, "or")}?`;
}
