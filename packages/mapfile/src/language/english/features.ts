// The catalogue's parts that only some stories need. A translation is asked for those that its story does.

export const SEAT_TEXTS = {
  "did-enter": "You get into {thing}.",
  "did-enter-on": "You get onto {thing}.",
  "did-leave": "You get out of {thing}.",
  "did-leave-on": "You get off {thing}.",
  aboard: "You are in {thing}.",
  "aboard-on": "You are on {thing}.",
  "leave-first": "You would have to leave {thing} first.",
  "not-on-ground": "{Thing} would have to be on the ground.",
  "needs-vehicle": "You can go that way only aboard {thing}.",
};

export const SHOP_TEXTS = {
  price: "{count} {currency}",
  "for-sale": "{Thing} {costs|cost} {price}. You would have to buy {it|them} first.",
  "cannot-afford": "{Thing} {costs|cost} {price}, which is more than you have.",
  "price-tag": "{It costs|They cost} {price}.",
  purse: "You have {price}.",
  paid: "You pay {price}.",
  "already-bought": "{Thing} {is|are} yours already.",
};

export const PROSE_TEXTS = {
  "article-a": "a",
  "article-an": "an",
  "article-some": "some",
  copies: "{word} ({count} of them)",
  "have-it": "You already have {thing}.",
};

/** What `voice: prose` says in place of the classic messages. */
export const PROSE_VOICE: Readonly<Record<string, string>> = {
  look: "{name}",
  moved: "{name}",
  seen: "You can see {list} here.",
  "holds-in": "In {thing} you can see {list}.",
  "holds-on": "On {thing} you can see {list}.",
  inventory: "You are carrying {list}.",
  "inventory-none": "You are empty-handed.",
  "picked-up": "You take {thing}.",
  dropped: "You drop {thing}.",
  "no-exit": "You can't go that way.",
  "not-here": "You can't see any such thing.",
  "not-carried": "You aren't holding that.",
  "no-person": "You can't see anyone like that.",
  absent: "You can't see any such thing.",
  "absent-examine": "You can't see any such thing.",
  "absent-lock": "You can't see any such thing.",
  "unknown-command": "I didn't understand that.",
  prompt: ">",
};
