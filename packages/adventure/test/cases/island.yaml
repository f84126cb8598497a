title: Low Water
intro: >-
  The Marigold is on the reef, and you are on the sand. To get home you need a raft, a sail, a paddle, water,
  food that keeps, and a compass. Try MAKE, when you have the makings.
counters:
  hunger: { start: 10, max: 70 }
  tide: { start: 0, max: 20 }
  flame: 12
  strikes: 3

rooms:
  - name: Landing Beach
    description: Your own outline is still in the sand. A sandbar runs south towards the wreck.
    details:
      - { if: [{ flag: high tide }], say: The sandbar is under water. }
    contents: [stick]
    exits:
      north: Palm Grove
      east: Shingle
      west: Dunes
      south: { to: Sandbar, unless: [{ flag: high tide }] }
  - name: Sandbar
    description: Ribbed wet sand. The sea takes back whatever is left here.
    exits: { north: Landing Beach, south: Wreck Deck }
  - name: Wreck Deck
    description: The Marigold leans on her elbow, above the tide.
    contents: [sailcloth]
    exits:
      north: { to: Sandbar, unless: [{ flag: high tide }] }
      west: Cabin
      east: Galley
      down: Hold
  - { name: Cabin, description: The captain left in a hurry., contents: [sea chest], exits: { east: Wreck Deck } }
  - { name: Galley, description: Pans hang at a slant., contents: [cupboard, knife], exits: { west: Wreck Deck } }
  - { name: Hold, description: Daylight comes through the ribs., contents: [keg], exits: { up: Wreck Deck } }
  - {
      name: Shingle,
      description: Stones rattle in the wash.,
      contents: [flint],
      exits: { west: Landing Beach, east: Rock Pools },
    }
  - {
      name: Rock Pools,
      description: Small worlds full of claws.,
      contents: [mussels],
      exits: { west: Shingle, north: Blowhole },
    }
  - { name: Blowhole, description: The rock breathes spray., exits: { south: Rock Pools } }
  - {
      name: Dunes,
      description: Sharp grass and hot sand.,
      exits: { east: Landing Beach, west: Cove, south: Turtle Spit },
    }
  - {
      name: Turtle Spit,
      description: Tracks lead to a soft mound.,
      scenery: { mound: Something is buried here. },
      exits: { north: Dunes },
    }
  - name: Cove
    description: Calm water and a shelving beach. It is the place to build a raft, and to LAUNCH it.
    exits: { east: Dunes, north: Mangroves }
  - { name: Mangroves, description: Roots like knees., exits: { south: Cove, north: Tar Seep, east: Balsa Stand } }
  - { name: Tar Seep, description: The ground blows black bubbles., contents: [pitch], exits: { south: Mangroves } }
  - name: Balsa Stand
    description: Straight, pale trees.
    scenery: { "trees, tree, balsa": Light as cork. An axe would fell them. }
    exits: { west: Mangroves, east: Palm Grove }
  - name: Palm Grove
    description: Palms lean every way.
    scenery: { "palm, palms": It might be shaken. }
    exits: { south: Landing Beach, west: Balsa Stand, north: Jungle Path }
  - {
      name: Jungle Path,
      description: Green and dripping.,
      contents: [vine],
      exits: { south: Palm Grove, north: Clearing, east: Banana Patch },
    }
  - {
      name: Banana Patch,
      description: Someone planted these in rows.,
      contents: [bananas],
      exits: { west: Jungle Path },
    }
  - {
      name: Clearing,
      description: Four paths meet.,
      contents: [branch],
      exits: { south: Jungle Path, west: Old Camp, east: Ford, north: Hillside },
    }
  - { name: Old Camp, description: A hut of driftwood. You are not the first., exits: { east: Clearing, in: Hut } }
  - { name: Hut, description: Tally marks cover the walls., contents: [shelf], exits: { out: Old Camp } }
  - {
      name: Ford,
      description: The river runs chest deep to the east. Anything not shut away will be soaked.,
      exits: { west: Clearing, east: Far Bank },
    }
  - { name: Far Bank, description: Mud and dragonflies., exits: { west: Ford, north: Waterfall, east: Cave Mouth } }
  - { name: Waterfall, description: Sweet water at last., exits: { south: Far Bank } }
  - { name: Cave Mouth, description: Cold air comes out of the cliff., exits: { west: Far Bank, in: Bat Gallery } }
  - { name: Bat Gallery, dark: true, description: The ceiling rustles., exits: { out: Cave Mouth, east: Pillar Hall } }
  - {
      name: Pillar Hall,
      dark: true,
      description: A smooth chute drops away.,
      exits: { west: Bat Gallery, down: Grotto },
    }
  - {
      name: Grotto,
      dark: true,
      description: The last castaway sits against the wall. A crawl leads west.,
      contents: [pouch],
      exits: { west: Crawl },
    }
  - {
      name: Crawl,
      dark: true,
      description: Water roars beyond a ledge to the west.,
      exits: { east: Grotto, west: Waterfall },
    }
  - {
      name: Hillside,
      description: Goat tracks climb through fern.,
      exits: { south: Clearing, up: Summit, north: Gorge Edge },
    }
  - {
      name: Summit,
      description: "Sea all round. West of the cove, the current sets hard on to a bare skerry.",
      exits: { down: Hillside },
    }
  - name: Gorge Edge
    description: A sheer gorge cuts off the north cape.
    details: [{ unless: [{ flag: bridge cut }], say: A bridge of good rope spans it. }]
    scenery: { "bridge": The only sound rope on the island. }
    exits: { south: Hillside, north: { to: North Cape, unless: [{ flag: bridge cut }] } }
  - name: North Cape
    description: Cliffs on every side.
    details: [{ unless: [{ flag: bridge cut }], say: The rope bridge sways to the south. }]
    scenery: { "rope bridge": The only sound rope on the island. }
    exits: { east: Grave, south: { to: Gorge Edge, unless: [{ flag: bridge cut }] } }
  - { name: Grave, description: A heap of stones facing the sea., contents: [paddle], exits: { west: North Cape } }
  - { name: Skerry, description: Bare rock. Your raft is kindling and the island is a mile off., contents: [gull egg] }

items:
  - { name: sea chest, fixed: true, container: true, openable: true, contents: [tin, log book] }
  - { name: tin, container: true, openable: true, description: Watertight when shut., contents: [matches] }
  - { name: matches, description: "{strikes} left." }
  - { name: wet matches, description: The heads have washed off. }
  - { name: log book, description: The mainland lies six days west. }
  - { name: cupboard, fixed: true, container: true, openable: true, contents: [biscuits] }
  - { name: biscuits, edible: true, description: The only food here that would last a voyage. }
  - {
      name: keg,
      details: [{ if: [{ flag: keg full }], say: It is full of fresh water. }],
      description: Small and sound.,
    }
  - { name: shelf, fixed: true, supporter: true, contents: [journal] }
  - {
      name: journal,
      description: "'Axe: flint, stick, vine. Torch: branch, pitch. Raft: logs, rope. Taking my compass to map the cave.'",
    }
  - { name: pouch, container: true, openable: true, contents: [compass] }
  - { name: mussels, edible: true }
  - { name: bananas, edible: true }
  - { name: coconut, edible: true }
  - { name: turtle eggs, edible: true }
  - { name: gull egg, edible: true }
  - { name: axe }
  - { name: logs }
  - { name: rope }
  - { name: torch, description: It wants lighting. }
  - { name: burning torch, light: true }
  - {
      name: raft,
      fixed: true,
      description: It looks as if it might float.,
      details: [{ if: [{ flag: rigged }], say: The sail is up. }],
    }

verbs:
  - { name: make, patterns: [make|build TEXT], refuse: You lack the makings or the place. }
  - { name: rig, patterns: [rig THING], refuse: You need a raft and a sail. }
  - { name: launch, patterns: [launch THING], refuse: That is no vessel. }
  - { name: kindle, patterns: [light THING], refuse: You cannot light that now. }
  - { name: cut, patterns: [chop|fell THING] }

rules:
  # Crafting
  - when: { verb: make, text: axe }
    if: [{ carrying: flint }, { carrying: stick }, { carrying: vine }]
    do: [{ remove: flint }, { remove: stick }, { remove: vine }, { give: axe }]
    say: You lash the flint to the stick.
  - when: { verb: make, text: torch }
    if: [{ carrying: branch }, { carrying: pitch }]
    do: [{ remove: branch }, { remove: pitch }, { give: torch }]
    say: You roll the branch in the pitch.
  - when: { verb: make, text: raft }
    in: Cove
    if: [{ carrying: logs }, { carrying: rope }]
    do: [{ remove: logs }, { remove: rope }, { drop: raft }]
    say: It takes every knot you know.
  - {
      when: { verb: cut, thing: trees },
      if: [{ carrying: axe }],
      once: true,
      do: [{ give: logs }],
      say: Six logs come down.,
    }
  - when: [{ verb: cut, thing: bridge }, { verb: cut, thing: rope bridge }]
    if: [{ any: [{ carrying: knife }, { carrying: axe }] }]
    once: true
    do: [{ set: bridge cut }, { give: rope }]
    say: The planks spin into the gorge. You haul in the rope.
  - {
      when: { verb: rig, thing: raft },
      if: [{ carrying: sailcloth }],
      do: [{ remove: sailcloth }, { set: rigged }],
      say: Up goes the sail.,
    }
  - {
      when: { verb: fill, thing: keg },
      in: Waterfall,
      if: [{ carrying: keg }],
      do: [{ set: keg full }],
      say: You fill the keg.,
    }
  - when: { verb: [kindle, burn], thing: torch }
    if: [{ carrying: matches }, { counter: strikes, atLeast: 1 }]
    do: [{ swap: [torch, burning torch] }, { counter: strikes, add: -1 }]
    say: The pitch flares.

  # Food
  - { when: { verb: shake, thing: palm }, once: true, do: [{ drop: coconut }], say: A coconut just misses you. }
  - { when: { verb: dig }, in: Turtle Spit, once: true, do: [{ give: turtle eggs }], say: Eggs! }
  - { when: { verb: eat, thing: biscuits }, do: [{ counter: hunger, to: 0 }], say: Six days' rations in one sitting. }
  - when: [{ verb: eat, thing: bananas }, { verb: eat, thing: coconut }, { verb: eat, thing: turtle eggs }]
    do: [{ counter: hunger, add: -35 }]
    say: That is better.
  - {
      when: [{ verb: eat, thing: mussels }, { verb: eat, thing: gull egg }],
      do: [{ counter: hunger, add: -20 }],
      say: It helps a little.,
    }

  # Leaving
  - when: { verb: launch, thing: raft }
    unless: [{ carrying: paddle }]
    do: [{ remove: raft }, { go: Skerry }]
    say: With nothing to steer by, you are swept on to the rocks.
  - {
      when: { verb: launch, thing: raft },
      unless: [{ flag: rigged }],
      refuse: You cannot paddle for six days. Rig a sail.,
    }
  - when: { verb: launch, thing: raft }
    if: [{ carrying: keg }, { flag: keg full }, { carrying: biscuits }, { carrying: compass }]
    do: [{ end: won }]
    say: You paddle clear of the skerry and steer west. On the sixth day there are gulls, then chimneys.
  - { when: { verb: launch, thing: raft }, refuse: "Not without water, biscuits and a compass in hand." }

  # The river
  - when: turn
    in: Ford
    if: [{ any: [{ carrying: matches }, { item: matches, inside: pouch }] }]
    do: [{ swap: [matches, wet matches] }]
    say: The river soaks the matches.
  - {
      when: turn,
      in: Ford,
      if: [{ item: matches, inside: tin }, { open: tin }, { carrying: tin }],
      do: [{ swap: [matches, wet matches] }],
      say: The open tin fills with water.,
    }
  - {
      when: turn,
      in: Ford,
      if: [{ carrying: burning torch }],
      do: [{ swap: [burning torch, torch] }],
      say: Spray puts out the torch.,
    }
  - { when: turn, unless: [{ gone: burning torch }], do: [{ counter: flame, add: -1 }] }
  - { if: [{ counter: flame, equals: 3 }], say: The torch gutters. }
  - { if: [{ counter: flame, equals: 0 }], do: [{ remove: burning torch }], say: The torch burns away. }

  # The tide
  - { when: turn, do: [{ counter: tide, add: 1 }] }
  - { when: turn, if: [{ counter: tide, equals: 10 }], say: The tide is coming in. }
  - { when: turn, if: [{ counter: tide, equals: 13 }], do: [{ set: high tide }], say: It is high water. }
  - { when: turn, in: Sandbar, if: [{ flag: high tide }], do: [{ go: Landing Beach }], say: A wave rolls you ashore. }
  - {
      when: turn,
      if: [{ flag: high tide }, { item: sailcloth, in: Sandbar }],
      do: [{ remove: sailcloth }],
      say: The sailcloth floats out to sea.,
    }
  - {
      when: turn,
      if: [{ flag: high tide }, { item: keg, in: Sandbar }],
      do: [{ remove: keg }],
      say: The keg bobs out to sea.,
    }
  - {
      when: turn,
      if: [{ flag: high tide }, { item: tin, in: Sandbar }],
      do: [{ remove: tin }],
      say: The tin sails away.,
    }
  - {
      when: turn,
      if: [{ counter: tide, equals: 20 }],
      do: [{ clear: high tide }, { counter: tide, to: 0 }],
      say: The tide goes out.,
    }

  # Hunger
  - { when: turn, do: [{ counter: hunger, add: 1 }] }
  - { when: turn, if: [{ counter: hunger, equals: 45 }], say: Your stomach growls. }
  - { when: turn, if: [{ counter: hunger, equals: 60 }], say: You are faint with hunger. }
  - {
      when: turn,
      if: [{ counter: hunger, equals: 70 }],
      do: [{ end: lost }],
      say: You sit down for a moment and do not get up.,
    }
