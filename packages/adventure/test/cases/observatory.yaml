title: The Observatory
intro: The comet returns tonight, and nobody has opened the dome in years.
carryLimit: 5
inventory: [lamp]

rooms:
  - name: Gate
    description: The hill road ends between a lodge to the east and a courtyard to the north.
    exits: { north: Courtyard, east: Lodge }
  - name: Lodge
    description: The porter's room smells of toast.
    contents: [satchel, string]
    exits: { west: Gate }
  - name: Courtyard
    description: A drain gurgles before the observatory door.
    scenery: { "drain, grating": A small steel key glints far down. }
    exits:
      south: Gate
      west: Garden
      north: { to: Hall, door: oak door }
  - name: Garden
    description: One flower bed has been dug over lately.
    scenery: { "flower bed, bed, soil": Something has been buried here. }
    exits: { east: Courtyard, south: Potting Shed }
  - name: Potting Shed
    description: Cracked pots lean in towers.
    contents: [trowel, rubber gloves]
    exits: { north: Garden }
  - name: Hall
    description: Dead astronomers frown down the staircase.
    exits:
      south: { to: Courtyard, door: oak door }
      west: Library
      east: Kitchen
      up: Landing
  - name: Library
    description: One red almanac sticks out from the shelves.
    scenery: { "red almanac, almanac": It looks as if it wants pulling. }
    contents: [logbook]
    exits: { east: Hall }
  - name: Kitchen
    description: Steps go down beside the cold range.
    contents: [pantry, dishcloth]
    exits: { west: Hall, down: Cellar }
  - name: Cellar
    description: Empty wine racks run away to the north.
    dark: true
    contents: [honey]
    exits: { up: Kitchen, north: Battery Room }
  - name: Battery Room
    description: Glass cells line the wall beneath a fuse holder and a lever.
    dark: true
    scenery:
      "fuse holder, holder": Its bare clips look dangerous.
      lever: It is marked DOME.
    details: [{ if: [{ flag: power }], say: The cells are humming. }]
    exits: { south: Cellar }
  - name: Landing
    description: Doors open on three sides, and a spiral stair goes up.
    exits: { down: Hall, west: Study, east: Nursery, north: Workshop, up: Dome }
  - name: Study
    description: The professor left in a hurry.
    contents: [cabinet]
    exits: { east: Landing }
  - name: Nursery
    description: Paper stars hang from the ceiling.
    contents: [magnet]
    exits: { west: Landing }
  - name: Workshop
    description: There is a narrow gap behind the lathe.
    scenery: { "gap, lathe": Only a child could reach what has fallen there. }
    exits: { south: Landing }
  - name: Dome
    description: The great telescope points at the shutter.
    contents: [telescope, lectern]
    scenery: { "shutter, gears": Its rusty gears have a socket for a crank. }
    details: [{ if: [{ flag: shutter-open }], say: The shutter stands open on a balcony to the east. }]
    exits: { down: Landing, east: Balcony }
  - name: Balcony
    description: A jackdaw has built its nest against the rail.
    scenery: { nest: It would repay a search. }
    exits: { west: Dome }

items:
  - { name: lamp, light: true, description: It has never been known to go out. }
  - { name: satchel, aliases: [bag], container: true, openable: true, description: It is roomier than it looks. }
  - { name: string, description: There are yards of it. }
  - { name: trowel, description: Its blade is worn bright. }
  - { name: rubber gloves, wearable: true, description: They are thick enough to stop a spark. }
  - { name: iron key, description: Soil clings to it. }
  - { name: steel key, description: It is small and wet. }
  - { name: logbook, description: '"Clean lens in, chart on lectern, shutter open, power on."' }
  - { name: dishcloth, aliases: [cloth], description: It is soft and clean. }
  - { name: biscuit, description: It is shaped like the moon. }
  - { name: honey, description: The jar is still sealed. }
  - { name: magnet, description: It is a red toy horseshoe. }
  - { name: oil can, aliases: [oil], description: It is nearly full. }
  - { name: crank, description: It has a square end. }
  - { name: lens, description: It is as wide as a saucer. }
  - { name: star chart, description: The comet's path is marked in red. }
  - { name: fuse, description: It is a stub of china and copper. }
  - { name: oak door, openable: true, key: iron key, description: It has a big iron lock. }
  - {
      name: pantry,
      fixed: true,
      container: true,
      openable: true,
      contents: [biscuit],
      description: It is a tall cupboard.,
    }
  - {
      name: cabinet,
      fixed: true,
      container: true,
      openable: true,
      key: steel key,
      contents: [lens],
      description: It has a little steel lock.,
    }
  - { name: lectern, fixed: true, supporter: true, description: It is just the size for a chart. }
  - { name: telescope, fixed: true, description: It is twenty feet of brass. }

people:
  - { name: Hobb, aliases: [porter], room: Lodge, description: He is eating dry toast beside an oil can. }
  - { name: Pim, aliases: [girl], room: Nursery, description: She is small and has missed her supper. }

verbs:
  - { name: oil, patterns: [oil THING, grease THING], refuse: It does not need oil. }
  - { name: fish, patterns: [fish in THING], refuse: You catch nothing. }
  - { name: peer, patterns: [look through THING, peer through THING], refuse: You cannot see through that. }

rules:
  - { when: { verb: put-in, thing: lamp }, refuse: The lamp is too hot to shut away. }
  - { when: { verb: dig, thing: flower bed }, if: [{ flag: dug }], refuse: You have done enough damage. }
  - { when: { verb: dig, thing: flower bed }, unless: [{ carrying: trowel }], refuse: You need a tool. }
  - {
      when: { verb: dig, thing: flower bed },
      do: [{ set: dug }, { give: iron key }],
      say: You turn up an iron key.,
      score: 5,
    }
  - when: { verb: tie, thing: string, target: magnet }
    if: [{ carrying: string }, { carrying: magnet }]
    do: [{ remove: string }, { set: tied }]
    say: The magnet now dangles on a line.
    score: 5
  - when: { verb: fish, thing: drain }
    if: [{ flag: tied }, { carrying: magnet }]
    once: true
    do: [{ give: steel key }]
    say: Up comes a steel key.
    score: 5
  - { when: { pickup: lens }, score: 5 }
  - {
      when: { verb: rub, thing: lens },
      if: [{ carrying: dishcloth }],
      do: [{ set: clean }],
      say: The lens gleams.,
      score: 5,
    }
  - {
      when: { verb: pull, thing: red almanac },
      once: true,
      do: [{ item: star chart, to: Library }],
      say: A star chart slides to the floor.,
      score: 5,
    }
  - { when: { talk: Hobb }, say: '"My oil for something to put on this toast."' }
  - { when: { give: honey, to: Hobb }, do: [{ give: oil can }], say: Hobb hands over the oil can., score: 10 }
  - { when: { talk: Pim }, say: '"I only help people who feed me."' }
  - { when: { give: biscuit, to: Pim }, do: [{ follow: Pim }], say: Pim takes hold of your sleeve., score: 5 }
  - when: { verb: [point, search], thing: gap }
    if: [{ following: Pim }]
    once: true
    do: [{ give: crank }]
    say: Pim wriggles in and comes back with a crank.
    score: 10
  - {
      when: { verb: oil, thing: shutter },
      if: [{ carrying: oil can }],
      do: [{ set: oiled }],
      say: The rust softens.,
      score: 5,
    }
  - { when: { use: crank }, in: Dome, unless: [{ flag: oiled }], refuse: The gears are rusted solid. }
  - {
      when: { use: crank },
      in: Dome,
      do: [{ set: shutter-open }, { remove: crank }],
      say: The shutter rolls back on the stars.,
      score: 10,
    }
  - { when: { move: east }, in: Dome, unless: [{ flag: shutter-open }], refuse: The shutter is closed. }
  - { when: { verb: search, thing: nest }, once: true, do: [{ give: fuse }], say: Among the twigs is a fuse., score: 5 }
  - {
      when: { verb: put-in, thing: fuse, target: fuse holder },
      unless: [{ wearing: rubber gloves }],
      refuse: A spark warns your bare hand off.,
    }
  - {
      when: { verb: put-in, thing: fuse, target: fuse holder },
      instead: true,
      do: [{ remove: fuse }, { set: fused }],
      say: The fuse snaps home.,
      score: 10,
    }
  - { when: { verb: [pull, push], thing: lever }, unless: [{ flag: fused }], refuse: Nothing happens without a fuse. }
  - {
      when: { verb: [pull, push], thing: lever },
      if: [{ flag: power }],
      do: [{ clear: power }],
      say: The hum dies away.,
    }
  - { when: { verb: [pull, push], thing: lever }, do: [{ set: power }], say: Far above a motor starts., score: 5 }
  - {
      when: { verb: put-in, thing: lens, target: telescope },
      unless: [{ flag: clean }],
      refuse: The lens is too dusty.,
    }
  - {
      when: { verb: put-in, thing: lens, target: telescope },
      instead: true,
      do: [{ remove: lens }, { set: fitted }],
      say: The lens screws in.,
      score: 5,
    }
  - { when: { verb: peer, thing: telescope }, unless: [{ flag: fitted }], refuse: It has no lens. }
  - {
      when: { verb: peer, thing: telescope },
      unless: [{ flag: shutter-open }],
      refuse: You see the inside of the shutter.,
    }
  - { when: { verb: peer, thing: telescope }, unless: [{ flag: power }], refuse: Without its motor it will not turn. }
  - {
      when: { verb: peer, thing: telescope },
      unless: [{ item: star chart, inside: lectern }],
      refuse: You need a chart on the lectern to steer by.,
    }
  - { when: { verb: peer, thing: telescope }, do: [{ set: seen }], score: 10, say: The telescope swings round. }

goal:
  if: [{ flag: seen }]
  say: There hangs the comet, exactly on time.
