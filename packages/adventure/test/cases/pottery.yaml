# A timer, and enough loose things that no search can try every position.
rooms:
  - name: Workshop
    description: A brick kiln with an iron door stands under the kiln flue.
    contents: [kiln, bench, chest]
    exits: { east: Store, south: Gallery }
  - { name: Store, contents: [smock], exits: { west: Workshop } }
  - { name: Gallery, contents: [plinth], exits: { north: Workshop } }
items:
  - { name: kiln, fixed: true, container: true, openable: true, switchable: true }
  - { name: bench, fixed: true, supporter: true, contents: [mitts] }
  - { name: plinth, fixed: true, supporter: true }
  - { name: chest, fixed: true, container: true, openable: true, key: key, contents: [clay] }
  - { name: smock, wearable: true, container: true, contents: [key] }
  - { name: mitts, wearable: true }
  - { name: vase }
people:
  - { name: dealer, room: Gallery }
counters: { heat: 0 }
rules:
  - when: turn
    if: [{ switchedOn: kiln }, { item: clay, inside: kiln }]
    unless: [{ open: kiln }]
    do: [{ counter: heat, add: 1 }]
  - { if: [{ counter: heat, atLeast: 5 }], do: [{ swap: [clay, vase] }], say: The vase is fired. }
  - { when: { pickup: vase }, unless: [{ wearing: mitts }], refuse: Too hot. }
  - { when: { verb: throw, thing: vase }, do: [{ remove: vase }], say: It shatters. }
  - { when: { give: vase, to: dealer }, do: [{ end: won }] }
