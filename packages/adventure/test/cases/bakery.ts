// A tiny game of our own, in TextWorld's format.
export const facts = (text) =>
  [...text.matchAll(/(\w+)\(([^)]*)\)/g)].map(([, name, args]) => ({
    name,
    arguments: args.split(", ").map((arg) => ({ name: arg })),
  }));
export const events = (text) => [{ condition: { preconditions: facts(text) } }];
export const entity = (id, type, name, desc) => [id, { id, type, name, desc }];

export const BAKERY = {
  world: facts("at(P, r_0) at(c_0, r_0) at(oven_0, r_0) closed(c_0) in(f_0, c_0) raw(f_0) tasty(f_0)"),
  infos: [
    entity("P", "P"),
    entity("I", "I"),
    entity("r_0", "r", "bakery", "Flour everywhere. [if c_0 is open]An open[otherwise]A shut[end if] bin."),
    entity("c_0", "c", "bin", "The [noun] is tin."),
    entity("oven_0", "oven", "oven"),
    entity("f_0", "f", "dough"),
  ],
  quests: [{ reward: 3, win_events: events("baked(f_0)"), fail_events: events("eaten(f_0)") }],
  KB: {
    logic: `type f : o { rules { eat :: in(f, I) -> eaten(f); } inform7 { commands { eat :: "eat {f}" :: "eating the {f}"; } } }
# An oven; it bakes.
type oven : t {
  rules {
    bake :: $at(P, r) & $at(oven, r) & $in(f, I) & raw(f) -> baked(f);
    jam :: $at(P, r) & closed(c) -> locked(c);
  }
  inform7 { commands { bake :: "bake {f} in {oven}" :: "baking the {f}"; jam :: "jam {c}" :: "jamming"; } }
}`,
  },
};
