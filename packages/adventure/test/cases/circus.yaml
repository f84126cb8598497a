title: Last Night at Zampano's
intro: >-
  The circus leaves tomorrow. Its monkey is loose, its wages are missing, and you have five pence and your
  grandfather's watch. The show starts at minute 50 and ends at 65. TIME tells the time, and MONEY counts your money.
inventory: [watch]
maxScore: 60
counters:
  pence: 5
  minute: { start: 0, max: 66 }
  throws: { start: 0, max: 3 }

rooms:
  - name: Gate
    description: Bunting and mud. A ticket is sixpence.
    contents: [ticket]
    scenery: { poster: "PIA AND BOSCO! One night only. No readmission." }
    exits: { north: Midway }
  - name: Midway
    description: Stalls on both sides, and a steam organ.
    exits:
      {
        south: Gate,
        north: Forecourt,
        east: Fruit Stall,
        west: Junk Stall,
        northeast: Coconut Shy,
        northwest: Fortune Tent,
      }
  - name: Fruit Stall
    description: One banana is left, at twopence. Candyfloss is twopence too.
    contents: [banana, candyfloss]
    exits: { west: Midway }
  - name: Junk Stall
    description: WE BUY WATCHES. A red nose is threepence, and a lantern twopence.
    contents: [red nose, lantern]
    exits: { east: Midway }
  - name: Coconut Shy
    description: A penny a go. BOWL to try your luck.
    exits: { southwest: Midway }
  - name: Fortune Tent
    description: Incense and beads. Ask about your fortune for threepence.
    exits: { southeast: Midway }
  - name: Forecourt
    description: The Big Top rises to the north, behind a turnstile.
    exits:
      south: Midway
      east: Elephant Yard
      west: Wagon Row
      north: { to: Stands, key: ticket, consumesKey: true, locked: The turnstile wants a ticket. }
  - name: Elephant Yard
    description: There is a great deal of straw, and worse. Something roars to the north.
    scenery: { "dung, straw": It needs shovelling. }
    exits: { west: Forecourt, north: Lion Cage, east: Stables }
  - name: Stables
    description: Six plumed ponies.
    contents: [shovel]
    exits: { west: Elephant Yard }
  - name: Lion Cage
    description: Rajah paces behind the bars, close to the boundary fence.
    exits: { south: Elephant Yard }
  - name: Wagon Row
    description: Painted wagons. The clown's is west, and the ringmaster's north.
    exits:
      east: Forecourt
      west: Clown's Wagon
      north: { to: Ringmaster's Wagon, key: wagon key, locked: Zampano keeps it locked. }
  - name: Clown's Wagon
    description: Greasepaint and crutches.
    contents: [trunk]
    exits: { east: Wagon Row }
  - name: Ringmaster's Wagon
    description: Shuttered, and thick with cigar smoke.
    dark: true
    contents: [desk]
    exits: { south: Wagon Row }
  - name: Stands
    description: Benches rise into the canvas. The turnstile does not turn backwards.
    exits: { down: Ring }
  - name: Ring
    description: Sawdust and limelight. Here one might PERFORM.
    exits: { up: Stands }

items:
  - { name: watch, description: It stopped years ago. }
  - { name: banana, edible: true }
  - { name: candyfloss, edible: true }
  - { name: red nose, wearable: true }
  - { name: lantern, light: true, switchable: true }
  - { name: wagon key }
  - { name: goldfish }
  - { name: trunk, fixed: true, container: true, openable: true, contents: [costume, hoop] }
  - { name: costume, wearable: true }
  - { name: desk, fixed: true, container: true, openable: true, contents: [ledger] }
  - { name: ledger, description: Every missing wage has gone on a horse. }

people:
  - { name: Bosco, aliases: [monkey], room: Stables, description: A monkey in a fez. He has something in his cheek. }
  - { name: Pia, aliases: [clown], room: Clown's Wagon, description: A clown with her ankle in plaster. }
  - { name: Otto, aliases: [keeper], room: Elephant Yard, description: He holds his back. }
  - { name: Duchess, aliases: [elephant], room: Elephant Yard, description: Her trunk is already in your pocket. }
  - { name: Mr Finch, room: Junk Stall, description: He has priced your boots. }
  - { name: Madame Zora, room: Fortune Tent, description: She was expecting you. }
  - { name: Inspector Hale, room: Gate, description: "Off duty, more or less." }
  - { name: Zampano, aliases: [ringmaster], room: Ring, description: All moustache. }

verbs:
  - { name: sell, patterns: [sell THING], refuse: Nobody here wants it. }
  - { name: muck, patterns: [shovel|muck THING], refuse: Not without a shovel and a reason. }
  - { name: bowl, patterns: [bowl], refuse: You need the coconut shy and a penny. }
  - {
      name: perform,
      patterns: [perform],
      refuse: "You need the ring, the show, the monkey, the hoop and the full costume.",
    }
  - { name: time, patterns: [time] }
  - { name: money, patterns: [money] }

rules:
  - { when: { verb: time }, refuse: "It is minute {minute}." }
  - { when: { verb: money }, refuse: "You have {pence} pence." }

  # Shops
  - {
      when: { verb: buy, thing: ticket },
      if: [{ counter: pence, atLeast: 6 }],
      once: true,
      do: [{ counter: pence, add: -6 }, { give: ticket }, { set: paid ticket }],
      say: "Admit one. {pence} pence left.",
    }
  - {
      when: { verb: buy, thing: banana },
      if: [{ counter: pence, atLeast: 2 }],
      once: true,
      do: [{ counter: pence, add: -2 }, { give: banana }, { set: paid banana }],
      say: "Sold. {pence} pence left.",
    }
  - {
      when: { verb: buy, thing: candyfloss },
      if: [{ counter: pence, atLeast: 2 }],
      once: true,
      do: [{ counter: pence, add: -2 }, { give: candyfloss }, { set: paid floss }],
      say: "Sold. {pence} pence left.",
    }
  - {
      when: { verb: buy, thing: red nose },
      if: [{ counter: pence, atLeast: 3 }],
      once: true,
      do: [{ counter: pence, add: -3 }, { give: red nose }, { set: paid nose }],
      say: "Sold. {pence} pence left.",
    }
  - {
      when: { verb: buy, thing: lantern },
      if: [{ counter: pence, atLeast: 2 }],
      once: true,
      do: [{ counter: pence, add: -2 }, { give: lantern }, { set: paid lantern }],
      say: "Sold. {pence} pence left.",
    }
  - { when: { verb: buy }, refuse: "No sale. You have {pence} pence." }
  - { when: { pickup: ticket }, unless: [{ flag: paid ticket }], refuse: Pay first. }
  - { when: { pickup: banana }, unless: [{ flag: paid banana }], refuse: Pay first. }
  - { when: { pickup: candyfloss }, unless: [{ flag: paid floss }], refuse: Pay first. }
  - { when: { pickup: red nose }, unless: [{ flag: paid nose }], refuse: Pay first. }
  - { when: { pickup: lantern }, unless: [{ flag: paid lantern }], refuse: Pay first. }
  - {
      when: { verb: sell, thing: watch },
      in: Junk Stall,
      do: [{ remove: watch }, { counter: pence, add: 5 }],
      say: Mr Finch counts out five pence.,
    }
  - {
      when: { verb: muck, thing: dung },
      if: [{ carrying: shovel }],
      once: true,
      do: [{ counter: pence, add: 4 }],
      say: Otto pays you fourpence at arm's length.,
      score: 5,
    }
  - {
      when: { verb: bowl },
      in: Coconut Shy,
      if: [{ counter: pence, atLeast: 1 }],
      do: [{ counter: pence, add: -1 }, { counter: throws, add: 1 }],
      say: "The coconut wobbles. {pence} pence left.",
    }
  - { if: [{ counter: throws, equals: 3 }], do: [{ give: goldfish }], say: You are given a goldfish out of pity. }

  # People
  - {
      when: { talk: Madame Zora, about: fortune },
      if: [{ counter: pence, atLeast: 3 }],
      do: [{ counter: pence, add: -3 }],
      say: '"You will soon be short of money."',
    }
  - { when: { talk: Otto, about: work }, say: '"Fourpence if you shovel the dung."' }
  - { when: { talk: Otto, about: Bosco }, say: '"Do anything for a banana. Never walk him up to the lion."' }
  - { when: { talk: Inspector Hale, about: wages }, say: '"Bring me proof during the show, when Zampano cannot run."' }
  - {
      when: { talk: Pia, about: Bosco },
      if: [{ following: Bosco }],
      once: true,
      do: [{ give: wagon key }, { set: trained }],
      score: 15,
      say: "She teaches you his signals, then hooks a key out of his cheek. 'Zampano's. Well, well.'",
    }
  - { when: { talk: Pia, about: Bosco }, say: '"He only works for people I introduce him to. Bring him here."' }
  - { when: { talk: Pia, about: the act }, say: '"Costume, hoop, monkey. And a nose. Mine is in the elephant."' }
  - { when: { talk: Zampano }, say: '"Out of my ring!"' }
  - {
      when: { give: banana, to: Bosco },
      do: [{ follow: Bosco }, { set: tame }],
      say: Bosco takes your hand.,
      score: 10,
    }
  - { when: { give: banana, to: Duchess }, say: "It vanishes, skin and all." }
  - { when: { give: candyfloss, to: Duchess }, say: She wears it. }
  - {
      when: { enter: Lion Cage },
      if: [{ following: Bosco }],
      do: [{ stay: Bosco }, { dismiss: Bosco }],
      say: Rajah roars. Bosco goes over the fence and into the next county.,
    }

  # Endings
  - when: { verb: perform }
    in: Ring
    if:
      [
        { flag: show },
        { flag: trained },
        { following: Bosco },
        { carrying: hoop },
        { wearing: costume },
        { wearing: red nose },
      ]
    do: [{ end: won }]
    ending: star
    score: 30
    say: Bosco flies through the hoop and you fall over. They roar. You leave with the wagons at dawn.
  - when: [{ give: ledger, to: Inspector Hale }, { verb: show, thing: ledger, target: Inspector Hale }]
    if: [{ flag: show }]
    do: [{ end: won }]
    ending: justice
    score: 30
    say: The arrest gets the biggest hand of the night. Everyone is paid.

  # The clock and the monkey
  - { when: turn, do: [{ counter: minute, add: 1 }] }
  - { when: turn, if: [{ chance: 40 }], unless: [{ flag: tame }], do: [{ wander: Bosco }] }
  - {
      when: turn,
      if: [{ person: Bosco, in: Lion Cage }],
      unless: [{ flag: tame }],
      do: [{ person: Bosco, to: Elephant Yard }],
    }
  - {
      if: [{ counter: minute, equals: 40 }],
      do: [{ person: Inspector Hale, to: Stands }],
      say: A bell rings. Ten minutes to the show!,
    }
  - { if: [{ counter: minute, equals: 50 }], do: [{ set: show }], say: A fanfare. The show has begun! }
  - { if: [{ counter: minute, equals: 61 }], say: The band starts on the finale. }
  - {
      if: [{ counter: minute, equals: 65 }],
      do: [{ clear: show }, { dismiss: Inspector Hale }, { dismiss: Zampano }],
      say: The show is over. The crowd goes home.,
    }
