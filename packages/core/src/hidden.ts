/**
 * A type's private fields, each tagged as internal. The published types leave those out, and require "~private" in
 * their place, so that a value that was written by hand does not compile.
 */
export type Hidden<Fields> = [keyof Fields] extends [never] ? { readonly "~private": unknown } : Fields;
