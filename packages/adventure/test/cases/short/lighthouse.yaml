title: Gannet Light
intro: >-
  Dusk, the glass falling, and Gannet Light is dark. The telegram in your pocket says that the mail packet sailed at
  noon. The causeway will be dry for half an hour; the packet will be on the reef in eighty minutes.
inventory: [telegram, watch]
maxScore: 50
counters: { time: 0, matches: 3 }

rooms:
  - name: Quay
    description: Every boat is doubled up on its warps. The inn is north, the chandlery west, and the shore road east.
    contents: [notice]
    exits: { north: Inn, west: Chandlery, east: Shore Road }
  - {
      name: Inn,
      description: Men who know better than to go out sit looking at the window.,
      contents: [matchbox],
      exits: { south: Quay },
    }
  - {
      name: Chandlery,
      description: "Stockholm tar, and everything on credit.",
      contents: [wick, oilskin],
      exits: { east: Quay },
    }
  - name: Shore Road
    description: The road runs east into the sea and calls itself a causeway.
    details:
      - { if: [{ counter: time, atLeast: 22, atMost: 29 }], say: Water is fingering across it. }
      - { if: [{ flag: flooded }], say: There is nothing there now but surf. }
    exits: { west: Quay, east: Causeway }
  - {
      name: Causeway,
      description: Weed and cobbles. A wreck lies on the sand to the south.,
      exits: { west: Shore Road, east: Landing, south: Wreck },
    }
  - {
      name: Wreck,
      description: "The brig Amity, from the last time that the light was out.",
      contents: [sea chest],
      exits: { north: Causeway },
    }
  - name: Landing
    description: Iron rings, and steps cut in the rock.
    scenery: { "sea, water, waves": Troubled. }
    exits: { west: Causeway, north: Boathouse, up: Cliff Path }
  - { name: Boathouse, description: The boat is stove in., contents: [funnel], exits: { south: Landing } }
  - {
      name: Cliff Path,
      description: The wind leans on you. The path forks north to a hilltop and east to the tower.,
      exits: { down: Landing, north: Beacon Hill, east: Yard },
    }
  - {
      name: Beacon Hill,
      description: This is where they lit fires before there was a tower.,
      contents: [woodpile],
      exits: { south: Cliff Path },
    }
  - name: Yard
    description: Whitewash, and a line of washing that nobody has taken in.
    exits:
      {
        west: Cliff Path,
        south: Cottage,
        east: Tower Foot,
        north: { to: Oil Store, key: store key, locked: "Locked, by order of the harbourmaster." },
      }
  - { name: Cottage, description: The bed is soaked with fever., contents: [logbook], exits: { north: Yard } }
  - { name: Oil Store, description: Racks for forty cans., contents: [can of oil], exits: { south: Yard } }
  - {
      name: Tower Foot,
      description: A great weight hangs on its chain an inch from the floor.,
      exits: { west: Yard, up: Stair },
    }
  - { name: Stair, description: Ninety steps. The tower hums., exits: { down: Tower Foot, up: Watch Room } }
  - {
      name: Watch Room,
      description: The clockwork that turns the lens stands in a glass case.,
      contents: [clockwork],
      exits: { down: Stair, up: Lantern },
    }
  - name: Lantern
    description: You stand inside a beehive of prisms.
    details: [{ if: [{ flag: wound }], say: It glides round you. }]
    contents: [burner]
    exits: { down: Watch Room, out: Gallery }
  - name: Gallery
    description: A rail, and then weather.
    details:
      [{ if: [{ counter: time, atLeast: 50 }], say: "There is a masthead light to the south, much too far east." }]
    exits: { in: Lantern }

items:
  - { name: telegram, description: PACKET LEFT NOON 61 SOULS CONFIRM LIGHT. }
  - { name: watch, description: "It is {time} minutes past six." }
  - {
      name: notice,
      fixed: true,
      description: "HARBOURMASTER'S HOURS. Quay till 6.08. Inn till 6.16. Chandlery till 6.22. Then not to be disturbed.",
    }
  - { name: matchbox, aliases: [match, matches], description: "Matches left: {matches}." }
  - { name: oilskin, wearable: true }
  - { name: sea chest, fixed: true, container: true, openable: true, contents: [rum] }
  - { name: store key }
  - { name: woodpile, aliases: [beacon, wood], fixed: true, description: Sodden. It would take a whole can of oil. }
  - {
      name: logbook,
      description: '"Wick burnt out. Head very bad. Must keep walking my round. A tot would settle me."',
    }
  - { name: can of oil, description: The last. }
  - { name: clockwork, fixed: true, description: It has a socket for a crank. }
  - { name: crank }
  - { name: burner, aliases: [lamp], fixed: true, container: true, description: It has a very narrow filler. }

people:
  - { name: Pascoe, aliases: [harbourmaster], room: Quay, description: A man of fixed habits. }
  - name: Ansel
    aliases: [keeper]
    room: Cottage
    description: He is in his nightshirt, burning hot, with a crank in his fist.
    route:
      {
        rooms: [Yard, Tower Foot, Stair, Watch Room, Watch Room, Stair, Tower Foot, Yard, Cottage],
        every: 2,
        unless: [{ flag: asleep }],
      }

verbs:
  - { name: wind, patterns: [wind THING, wind THING with TARGET] }
  - { name: burn, patterns: [strike THING, light THING] }

rules:
  # Time, tide and storm
  - { when: turn, do: [{ counter: time, add: 1 }] }
  - { if: [{ counter: time, equals: 20 }], say: The tide has turned in earnest. }
  - {
      if: [{ counter: time, equals: 30 }],
      do: [{ set: flooded }],
      say: "With a long hiss, the sea closes over the causeway.",
    }
  - {
      if: [{ flag: flooded }, { any: [{ in: Causeway }, { in: Wreck }] }],
      do: [{ end: lost }],
      ending: drowned,
      say: It closes over you too.,
    }
  - { when: { enter: Causeway }, if: [{ flag: flooded }], refuse: There is six feet of water over it. }
  - { if: [{ counter: time, equals: 50 }], say: The storm arrives all at once. }
  - { if: [{ counter: time, equals: 70 }], say: "A steam whistle sounds, horribly near." }
  - { if: [{ counter: time, equals: 80 }], do: [{ end: lost }], ending: wreck, say: You hear it even over the wind. }
  - {
      when: { enter: Gallery },
      if: [{ counter: time, atLeast: 50 }],
      unless: [{ wearing: oilskin }],
      refuse: The rain drives you back.,
    }

  # Pascoe's evening
  - { if: [{ counter: time, equals: 8 }], do: [{ person: Pascoe, to: Inn }] }
  - { if: [{ counter: time, equals: 15 }], do: [{ person: Pascoe, to: Quay }] }
  - { if: [{ counter: time, equals: 16 }], do: [{ person: Pascoe, to: Chandlery }] }
  - {
      if: [{ counter: time, equals: 22 }],
      do: [{ dismiss: Pascoe }],
      say: Up in the town a door is bolted. Pascoe has gone to bed.,
    }
  - { when: { talk: Pascoe }, say: '"No packet would sail in this. Show me it in writing."' }
  - when: [{ verb: show, thing: telegram, target: Pascoe }, { give: telegram, to: Pascoe }]
    once: true
    do: [{ give: store key }]
    say: He reads it twice and goes grey. "The oil store. I locked it against pilfering."
    score: 5

  # Ansel
  - {
      when: { talk: Ansel },
      unless: [{ flag: asleep }],
      else: He snores.,
      say: '"All''s well," he says, looking through you.',
    }
  - {
      when: { give: rum, to: Ansel },
      do: [{ set: asleep }, { drop: crank }],
      say: "He drinks, slides down the wall, and lets go of the crank.",
      score: 5,
    }
  - { when: { verb: drink, thing: rum }, do: [{ remove: rum }], say: It helps you more than it helps the packet. }

  # Oil and fire
  - {
      when: { verb: wind, thing: clockwork },
      if: [{ carrying: crank }],
      once: true,
      do: [{ set: wound }],
      say: The weight climbs. The lens begins to turn.,
      score: 5,
    }
  - { when: { verb: put-in, thing: wick, target: burner }, say: You trim it level., score: 5 }
  - when: [{ verb: fill, thing: burner }, { verb: pour, thing: can of oil, target: burner }]
    if: [{ carrying: can of oil }, { carrying: funnel }]
    else: You need oil and a funnel.
    do: [{ remove: can of oil }, { set: filled }]
    say: Not a drop wasted.
    score: 5
  - {
      when: { verb: pour, thing: can of oil, target: woodpile },
      do: [{ remove: can of oil }, { set: soaked }],
      say: The wood gleams.,
    }
  - {
      when: { verb: pour, thing: can of oil, target: sea },
      do: [{ remove: can of oil }],
      say: About a square yard of the Atlantic grows calm.,
    }
  - when: { verb: burn }
    if:
      [
        { carrying: matchbox, else: You have nothing to light it with. },
        { counter: matches, atLeast: 1, else: The box is empty. },
      ]
  - when: { verb: burn, thing: burner }
    if: [{ flag: filled }, { item: wick, inside: burner }, { flag: wound }]
    do: [{ end: won }]
    ending: the light
    say: Two flashes every ten seconds. Out in the dark, the masthead lamp swings west, and keeps on swinging.
    score: 25
  - when: { verb: burn, thing: burner }
    if: [{ flag: filled }, { item: wick, inside: burner }]
    do: [{ end: won }]
    ending: a fixed star
    say: The beam stands still. The captain takes it for Polwen Head, but he anchors to think about it, and that is enough.
    score: 15
  - when: { verb: burn, thing: woodpile }
    if: [{ flag: soaked }]
    do: [{ end: won }]
    ending: the bonfire
    say: The packet shies from the blaze and runs up on the sands. She will never float again, but they all walk ashore.
    score: 10
  - {
      when: { verb: burn },
      do: [{ counter: matches, add: -1 }],
      say: The match burns down to your fingers and nothing catches.,
    }
