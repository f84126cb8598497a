title: The Well
intro: You dropped your mother's ring down the well. Type "help" for the commands, or "hint" if you are stuck.

rooms:
  - name: Yard
    description: An old well stands among the nettles. The shed is east.
    scenery: { well: It is dry and deep. An iron hook sticks out of its rim., "hook, nettles": Best left alone. }
    exits:
      east: Shed
      down: Bottom
  - name: Shed
    description: Cobwebs hang from the roof. The yard is west.
    contents: [rope]
    exits: { west: Yard }
  - name: Bottom
    description: The sky is a small blue coin above you.
    contents: [ring]
    exits: { up: Yard }

rules:
  - { when: { move: down }, in: Yard, unless: [{ flag: roped }], refuse: It is too far to jump. }
  - when: [{ verb: tie, thing: rope }, { use: rope }]
    in: Yard
    do: [{ set: roped }, { remove: rope }]
    say: You tie the rope to the hook, and let it down the well.

goal: { room: Yard, if: [{ carrying: ring }] }
