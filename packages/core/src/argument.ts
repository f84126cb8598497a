/** Throws the `RangeError` for a programmer's mistake. */
export function badArgument(name: string, wanted: string, value: unknown): never {
  throw new RangeError(
    `${name} must be ${wanted}, not ${typeof value === "string" ? JSON.stringify(value) : String(value)}`,
  );
}

export function requireWhole(name: string, value: number, min: number, max: number = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  badArgument(
    name,
    max === Infinity ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`,
    value,
  );
}
