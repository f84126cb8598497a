import { orThrow, parserFor } from "@kit/core";
import * as v from "valibot";
import { expect, test, vi } from "vitest";

test("parserFor returns a schema's output, or its issues with their paths", () => {
  const parse = parserFor(
    v.object({ heaps: v.array(v.number("Not a number\x1b.")), name: v.optional(v.string(), "nim") }),
  );
  expect(orThrow(parse({ heaps: [1] }))).toEqual({ heaps: [1], name: "nim" });
  expect(parse({ heaps: [1, "2"] }).left).toEqual([
    { code: "bad-value", message: "heaps[1]: Not a number\ufffd.", path: "heaps[1]" },
  ]);
  expect(parse(null).left).toEqual([{ code: "bad-value", message: expect.stringContaining("null") }]);
});

test("parserFor throws for a value that is not a schema, and for an asynchronous schema", () => {
  expect(() => parserFor({})).toThrow(RangeError);
  expect(() => parserFor(v.objectAsync({}))({})).toThrow(/asynchronous/);
});

test("a schema whose promise is rejected causes no unhandled rejection", async () => {
  const unhandled = vi.fn();
  process.once("unhandledRejection", unhandled);
  const parse = parserFor({ "~standard": { validate: () => Promise.reject(new Error("A transform threw.")) } });
  expect(() => parse(1)).toThrow(/must not throw/);
  await new Promise((resolve) => setTimeout(resolve));
  process.off("unhandledRejection", unhandled);
  expect(unhandled).not.toHaveBeenCalled();
});
