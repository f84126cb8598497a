import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf, lookup, withEntry } from "../src/collections/dict.js";
import { append, emptyList, listAt, toArray, truncate } from "../src/collections/list.js";
import { eachSlot, slotAt, withSlot } from "../src/collections/slots.js";
import { deepFreeze, throughJson } from "../src/json/plain.js";

test("slots agree with an array at every size", () => {
  const sizes = fc.constantFrom(1, 2, 16, 17, 256, 257, 4097, 4_000_000);
  fc.assert(
    fc.property(sizes, fc.array(fc.tuple(fc.nat(), fc.integer())), (size, writes) => {
      const model = new Map();
      let slots = null;
      for (const [at, value] of writes) {
        slots = deepFreeze(withSlot(slots, size, at % size, value));
        model.set(at % size, value);
      }
      slots = throughJson(slots);
      for (const at of [0, size - 1, ...model.keys()]) expect(slotAt(slots, size, at)).toBe(model.get(at) ?? null);
      const visited = [];
      eachSlot(slots, size, (value, at) => visited.push([at, value]));
      expect(visited).toEqual([...model].sort((a, b) => a[0] - b[0]));
    }),
    { seed: 1 },
  );
});

test("a list agrees with an array as it grows and is cut", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5000), fc.nat(5000)), { maxLength: 5 }), (rounds) => {
      let [list, model, next] = [emptyList, [], 0];
      for (const [grow, cut] of rounds) {
        for (let i = 0; i < grow; i++) {
          list = append(list, next);
          model.push(next++);
        }
        list = deepFreeze(truncate(list, cut));
        model = model.slice(0, cut);
        expect(toArray(throughJson(list))).toEqual(model);
        expect(listAt(list, cut >> 1)).toBe(model[cut >> 1]);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a dictionary agrees with a Map, whatever the keys", () => {
  const key = fc.oneof(fc.constantFrom("__proto__", "constructor", ""), fc.nat(300).map(String));
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.option(fc.nat(), { nil: undefined })), { size: "large" }), (writes) => {
      const model = new Map();
      let dict = null;
      for (const [name, value] of writes) {
        dict = deepFreeze(withEntry(dict, name, value));
        if (value === undefined) model.delete(name);
        else model.set(name, value);
      }
      for (const [name] of writes) expect(lookup(dict, name)).toBe(model.get(name));
      expect(new Map(entriesOf(throughJson(dict)))).toEqual(model);
    }),
    { seed: 1 },
  );
});
