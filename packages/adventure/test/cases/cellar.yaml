title: The House on the Moor
carryLimit: 3
seed: 4
counters: { fuel: { start: 40, max: 40 } }
deadEnds: [{ if: [{ counter: fuel, equals: 0 }] }]
rooms:
  - name: Path
    description: A shuttered house stands to the north.
    contents: [mailbox, stone]
    exits: { north: { to: Parlour, door: front door } }
  - name: Parlour
    description: Steps go down into the dark.
    contents: [trophy case, lamp, sword]
    exits: { south: Path, down: Cellar }
  - { name: Cellar, dark: true, description: It smells of peat., exits: { up: Parlour, east: Cave } }
  - { name: Cave, dark: true, description: Water drips., contents: [ruby], exits: { west: Cellar } }
items:
  - { name: mailbox, fixed: true, container: true, openable: true, contents: [leaflet, door key] }
  - { name: leaflet, description: Lost underground? Say PLOVER. }
  - { name: front door, openable: true, key: door key }
  - { name: trophy case, fixed: true, container: true, openable: true }
  - { name: lamp, switchable: true, light: true, description: "Its gauge reads {fuel}." }
  - { name: thief's sack, aliases: [sack], container: true }
people:
  - { name: thief, article: the, room: Cave }
verbs:
  - { name: plover, patterns: [plover, say plover], secret: true }
rules:
  - { when: { verb: plover }, do: [{ go: Parlour }], say: The world turns inside out. }
  - { when: { verb: switch-on, thing: lamp }, if: [{ counter: fuel, equals: 0 }], refuse: It is empty. }
  - { when: turn, if: [{ switchedOn: lamp }], do: [{ counter: fuel, add: -1 }] }
  - {
      when: turn,
      if: [{ switchedOn: lamp }, { counter: fuel, equals: 0 }],
      do: [{ switchOff: lamp }],
      say: The lamp dies.,
    }
  - { when: turn, if: [{ chance: 50 }], do: [{ wander: thief }] }
  - when: turn
    if: [{ here: thief }, { carrying: ruby }]
    unless: [{ carrying: sword }]
    do: [{ item: ruby, to: Cave }]
    say: The thief lifts the ruby and tosses it down the passage.
  - when: { verb: attack, thing: thief, target: sword }
    do: [{ dismiss: thief }, { give: thief's sack }]
    say: He drops his sack and runs.
  - { if: [{ item: ruby, inside: trophy case }], score: 10 }
goal: { if: [{ item: ruby, inside: trophy case }] }
