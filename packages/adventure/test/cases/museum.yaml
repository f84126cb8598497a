title: The Star of Kandara
intro: >-
  Midnight at the Harkness Museum. Go in by the coal chute, come out by the loading bay, and bring the sapphire.
  One guard, one round, never varied. Your hands hold four things.
carryLimit: 4
inventory: [note]
counters:
  battery: 18
  round: { start: 0, max: 12 }
  tries: { start: 0, max: 3 }

rooms:
  - name: Alley
    description: Wet cobbles. A grating covers the coal chute, and the street is north.
    contents: [van, grating]
    exits:
      north: Front Steps
      down: { to: Coal Hole, if: [{ flag: chute open }] }
  - name: Front Steps
    description: Bronze doors, barred until morning.
    scenery: { "banner": "SEE THE STAR OF KANDARA. Harkness Museum, founded 1887." }
    details: [{ unless: [{ flag: lockdown }], say: A banner flaps overhead. }]
    exits: { south: Alley }
  - name: Coal Hole
    description: The chute is far too steep to climb. A red glow comes from the east.
    dark: true
    exits: { east: Boiler Room }
  - name: Boiler Room
    description: The furnace mutters to itself.
    scenery: { "furnace, boiler": Hot enough to keep the mummies dry. }
    contents: [gloves]
    exits: { west: Coal Hole, east: Basement Corridor }
  - name: Basement Corridor
    description: Pipes and green paint. Doors say WORKSHOP, STORE and DANGER.
    exits: { west: Boiler Room, north: Workshop, south: Store Room, east: Fuse Room, up: Back Stairs }
  - name: Workshop
    description: Half a dodo waits for its other half.
    contents: [bench]
    exits: { south: Basement Corridor }
  - name: Store Room
    description: Everything that nobody wants to see.
    dark: true
    contents: [crate]
    exits: { north: Basement Corridor }
  - name: Fuse Room
    description: The wiring is itself an antique.
    dark: true
    contents: [fuse box]
    exits: { west: Basement Corridor }
  - name: Back Stairs
    description: Bare stone. The public galleries begin to the east.
    exits: { down: Basement Corridor, north: Staff Room, south: Loading Bay, east: Egyptian Hall }
  - name: Staff Room
    description: Seven mugs, none clean. A rota is pinned up.
    scenery:
      rota: "Night round: Great Hall, Fossil Hall, Armoury, Long Gallery, Porcelain Room, Egyptian Hall. Two minutes each."
    contents: [locker]
    exits: { south: Back Stairs }
  - name: Loading Bay
    description: A steel shutter gives on to the alley. Beside it is a card reader.
    scenery: { "card reader, reader": It wants a pass card., shutter: Two tons of it. }
    details: [{ if: [{ flag: lockdown }], say: Bolts have shot across the shutter. }]
    exits:
      north: Back Stairs
      out: { to: Alley, if: [{ flag: shutter up }], unless: [{ flag: lockdown }] }
  - name: Egyptian Hall
    description: Painted eyes follow you.
    contents: [sarcophagus]
    exits: { west: Back Stairs, east: Great Hall, north: Porcelain Room }
  - name: Great Hall
    description: A whale hangs over the grand staircase.
    scenery: { whale: It needs dusting. }
    exits: { west: Egyptian Hall, east: Fossil Hall, south: Lobby, up: Upper Landing }
  - name: Fossil Hall
    description: Teeth, mostly.
    contents: [ammonite]
    exits: { west: Great Hall, north: Armoury }
  - name: Armoury
    description: Twelve knights, all of them shaped like a guard.
    exits: { south: Fossil Hall, west: Long Gallery, east: Coin Room }
  - name: Coin Room
    description: A dead end that nobody visits, not even the guard.
    contents: [jacket]
    exits: { west: Armoury }
  - name: Long Gallery
    description: Harknesses in oils.
    exits: { east: Armoury, west: Porcelain Room }
  - name: Porcelain Room
    description: You keep your elbows in.
    contents: [vase]
    exits: { east: Long Gallery, south: Egyptian Hall }
  - name: Lobby
    description: Turnstiles, and the inside of the bronze doors.
    contents: [donation box]
    exits: { north: Great Hall, east: Gift Shop, west: Guard's Office }
  - name: Gift Shop
    description: Rubber dinosaurs by the hundred.
    contents: [guidebook]
    exits: { west: Lobby }
  - name: Guard's Office
    description: A kettle, still warm.
    contents: [key rack]
    exits: { east: Lobby }
  - name: Upper Landing
    description: You are level with the whale's eye. The curator's door is west.
    exits:
      down: Great Hall
      west: { to: Curator's Office, key: brass key, locked: The curator locks her door. }
      east: Library
      north: Anteroom
  - name: Curator's Office
    description: Very tidy. The safe has a dial (DIAL a number).
    contents: [safe]
    exits: { east: Upper Landing }
  - name: Library
    description: Catalogues of catalogues.
    contents: [diary]
    exits: { west: Upper Landing }
  - name: Anteroom
    description: Velvet ropes lead north to a gate.
    details: [{ unless: [{ flag: beams off }], say: Thin red beams cross the gateway. }]
    exits:
      south: Upper Landing
      north: { to: Jewel Room, key: steel key, locked: The gate is locked. }
  - name: Jewel Room
    description: One spotlight, one case. A wire runs from under the cushion into the floor.
    contents: [glass case]
    exits: { south: Anteroom }

items:
  - {
      name: note,
      description: "Kill the beams. The cushion feels weight: SWAP the stone for the copy in the store. One alarm and the place seals.",
    }
  - { name: van, fixed: true, container: true, openable: true, contents: [torch, crowbar, satchel] }
  - { name: grating, scenery: true, description: It could be pried up. }
  - { name: torch, switchable: true, light: true, description: "Good for {battery} more minutes." }
  - { name: satchel, aliases: [bag], container: true, wearable: true }
  - { name: gloves, wearable: true, description: Thick rubber. }
  - { name: bench, fixed: true, supporter: true, contents: [glass cutter, glue] }
  - { name: crate, fixed: true, container: true, openable: true, contents: [replica] }
  - { name: replica, aliases: [copy], description: "Blue paste, true to the gram." }
  - { name: fuse box, fixed: true, container: true, openable: true, contents: [red fuse] }
  - { name: red fuse, description: It is labelled BEAMS. }
  - { name: locker, fixed: true, container: true, openable: true, contents: [sandwich] }
  - { name: sandwich, edible: true }
  - { name: sarcophagus, fixed: true, container: true, openable: true }
  - {
      name: jacket,
      fixed: true,
      container: true,
      description: The registrar left it on a chair.,
      contents: [pass card],
    }
  - { name: donation box, fixed: true, container: true, description: Anything small would go through the slot. }
  - { name: guidebook, description: "The museum opened in 1887, burned in 1902 and reopened in 1911." }
  - {
      name: diary,
      description: "'Changed the safe to the year of the fire. Must remember: it jams after three mistakes.'",
    }
  - { name: key rack, fixed: true, supporter: true, contents: [brass key] }
  - { name: safe, fixed: true, container: true, openable: true, locked: true, contents: [steel key] }
  - {
      name: glass case,
      fixed: true,
      container: true,
      openable: true,
      locked: true,
      contents: [sapphire],
      description: Sealed glass over a blue fire.,
    }
  - { name: sapphire, aliases: [star, stone], description: The Star of Kandara. }

people:
  - { name: guard, article: the, room: Great Hall, description: Large and punctual. }

verbs:
  - { name: dial, patterns: [dial NUMBER], refuse: There is no dial here. }
  - { name: swap, patterns: [swap THING with|for TARGET], refuse: That would fool nobody. }
  - { name: swipe, patterns: [swipe THING], refuse: Nothing here reads it. }

rules:
  - when: { verb: [pry, open], thing: grating }
    if: [{ carrying: crowbar }]
    once: true
    instead: true
    do: [{ set: chute open }]
    say: The grating lifts. It looks like a one-way trip.
    score: 5
  - { when: { verb: switch-on, thing: torch }, if: [{ counter: battery, equals: 0 }], refuse: The battery is flat. }
  - { when: { pickup: red fuse }, unless: [{ wearing: gloves }], refuse: Not with bare hands. }
  - { when: { pickup: red fuse }, once: true, do: [{ set: beams off }], say: Far above you a hum stops., score: 10 }

  - {
      when: { verb: put-in, thing: brass key, target: donation box },
      instead: true,
      do: [{ remove: brass key }],
      say: It clinks down into the vault. The museum thanks you.,
    }
  - {
      when: { verb: put-in, thing: pass card, target: donation box },
      instead: true,
      do: [{ remove: pass card }],
      say: It slips down into the vault.,
    }
  - { when: { verb: put-in, target: donation box }, refuse: It will not go through the slot. }

  - {
      when: { verb: dial },
      in: Curator's Office,
      if: [{ counter: tries, equals: 3 }],
      refuse: The dial has jammed solid.,
    }
  - {
      when: { verb: dial, text: 1902 },
      in: Curator's Office,
      do: [{ open: safe }],
      say: The safe swings open.,
      score: 10,
    }
  - {
      when: { verb: dial },
      in: Curator's Office,
      do: [{ counter: tries, add: 1 }],
      say: "Wrong. Something inside ratchets: {tries} of 3.",
    }

  - { when: { enter: Jewel Room }, unless: [{ flag: beams off }], do: [{ set: lockdown }], say: You break a beam. }
  - {
      when: { verb: attack, thing: glass case },
      do: [{ open: glass case }, { set: lockdown }],
      say: Glass goes everywhere.,
    }
  - {
      when: { verb: attack, thing: vase },
      do: [{ remove: vase }, { set: lockdown }],
      say: It was Ming. It was also wired.,
    }
  - when: { verb: cut, thing: glass case }
    if: [{ carrying: glass cutter }]
    do: [{ open: glass case }]
    say: A neat disc of glass comes away.
    score: 10
  - when: [{ verb: swap, thing: sapphire, target: replica }, { verb: swap, thing: replica, target: sapphire }]
    if: [{ carrying: replica }, { item: sapphire, inside: glass case }]
    do: [{ swap: [sapphire, replica] }]
    say: One breath, both hands. The cushion never notices.
    score: 20
  - when: { pickup: sapphire }
    if: [{ item: sapphire, inside: glass case }]
    unless: [{ item: replica, inside: glass case }]
    do: [{ set: lockdown }]
    say: The cushion rises with a click.
  - {
      when: { verb: [swipe, use], thing: pass card },
      in: Loading Bay,
      if: [{ flag: lockdown }],
      refuse: The reader says LOCKDOWN.,
    }
  - {
      when: { verb: [swipe, use], thing: pass card },
      in: Loading Bay,
      do: [{ set: shutter up }, { remove: pass card }],
      say: The reader keeps the card. The shutter rolls up.,
      score: 5,
    }
  - {
      when: { enter: Alley },
      if: [{ flag: shutter up }],
      do: [{ clear: shutter up }],
      say: The shutter drops behind you.,
    }

  # The torch
  - { when: turn, if: [{ switchedOn: torch }], do: [{ counter: battery, add: -1 }] }
  - { when: turn, if: [{ switchedOn: torch }, { counter: battery, equals: 4 }], say: The torch is turning yellow. }
  - {
      when: turn,
      if: [{ switchedOn: torch }, { counter: battery, equals: 0 }],
      do: [{ switchOff: torch }],
      say: The torch dies.,
    }

  # The round
  - { when: turn, do: [{ counter: round, add: 1 }] }
  - { when: turn, if: [{ counter: round, equals: 2 }], do: [{ person: guard, to: Fossil Hall }] }
  - { when: turn, if: [{ counter: round, equals: 4 }], do: [{ person: guard, to: Armoury }] }
  - { when: turn, if: [{ counter: round, equals: 6 }], do: [{ person: guard, to: Long Gallery }] }
  - { when: turn, if: [{ counter: round, equals: 8 }], do: [{ person: guard, to: Porcelain Room }] }
  - { when: turn, if: [{ counter: round, equals: 10 }], do: [{ person: guard, to: Egyptian Hall }] }
  - {
      when: turn,
      if: [{ counter: round, equals: 12 }],
      do: [{ person: guard, to: Great Hall }, { counter: round, to: 0 }],
    }
  - { when: turn, in: Back Stairs, if: [{ person: guard, in: Egyptian Hall }], say: Boots squeak just to the east. }
  - {
      when: turn,
      if: [{ person: guard, in: Great Hall }, { any: [{ in: Lobby }, { in: Upper Landing }, { in: Egyptian Hall }] }],
      say: A lantern swings in the Great Hall.,
    }
  - { when: turn, in: Coin Room, if: [{ person: guard, in: Armoury }], say: Someone is whistling in the Armoury. }
  - {
      when: turn,
      if: [{ here: guard }],
      do: [{ end: lost }],
      ending: caught,
      say: "A hand lands on your collar. 'We're closed.'",
    }

  - { if: [{ flag: lockdown }], say: "Bells! All over the building, bolts slam home." }

goal:
  room: Alley
  if: [{ any: [{ carrying: sapphire }, { item: sapphire, inside: satchel }] }]
  say: The van starts first time. Tomorrow, crowds will admire the paste.
