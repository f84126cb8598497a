title: The Stone Mistress
intro: Your mistress sneezed in mid-spell, and is now a statue. Her book will know what to do.
counters:
  hour: { start: 0, max: 40 }
rooms:
  - name: Kitchen
    description: A cauldron simmers over the fire. There is a mousehole in the north wall.
    contents: [cauldron, spellbook]
    exits: { east: Pantry, west: Parlour, south: Garden, up: Loft, down: Cellar, north: Mousehole }
  - { name: Pantry, description: Shelves to the ceiling., contents: [hamper], exits: { west: Kitchen } }
  - { name: Parlour, description: Doilies on everything., contents: [statue, oak chest], exits: { east: Kitchen } }
  - { name: Loft, description: Your bed is under the thatch., contents: [bed, lantern], exits: { down: Kitchen } }
  - { name: Cellar, description: Damp and webby., dark: true, contents: [toadstool], exits: { up: Kitchen } }
  - { name: Mousehole, description: A hall of lath and crumbs., exits: { south: Kitchen, north: Nest } }
  - { name: Nest, description: Shredded spells line the floor., contents: [tiny key], exits: { south: Mousehole } }
  - name: Garden
    description: Herbs run wild.
    details: [{ if: [{ flag: night }], say: The moon is up. }, { unless: [{ flag: night }], say: The sun is bright. }]
    contents: [thyme]
    exits: { north: Kitchen, east: Henhouse, south: Wood, west: Pond }
  - { name: Henhouse, description: The hens have left for somewhere safer., contents: [egg], exits: { west: Garden } }
  - {
      name: Pond,
      description: Something gleams far down.,
      contents: [duckweed],
      exits: { east: Garden, down: Pond Bed },
    }
  - { name: Pond Bed, description: Green light and soft mud., contents: [pearl], exits: { up: Pond } }
  - {
      name: Wood,
      description: The trees lean in to listen.,
      dark: { if: [{ flag: night }] },
      exits: { north: Garden, south: Stone Ring, east: Crag },
    }
  - { name: Crag, description: A scree slope drops to the henhouse., exits: { west: Wood, down: Henhouse } }
  - { name: Stone Ring, description: Nine stones and one pale plant., contents: [moonflower], exits: { north: Wood } }
items:
  - { name: cauldron, aliases: [pot], fixed: true, container: true }
  - name: spellbook
    aliases: [book]
    description: "Two things to a brew, then STIR. Mouse: cheese and thyme. Frog: toadstool and duckweed. Unstoning: pearl, moonflower and a living moth, three for once. SHAKE OFF a shape when done."
  - { name: hamper, fixed: true, container: true, openable: true, contents: [crock, biscuit tin] }
  - { name: crock, container: true, openable: true, contents: [cheese] }
  - { name: biscuit tin, container: true, openable: true, contents: [sardine] }
  - { name: cheese, edible: true }
  - { name: sardine, edible: true }
  - { name: egg, edible: true }
  - { name: statue, aliases: [mistress], fixed: true, description: Caught between ah and choo. }
  - { name: oak chest, fixed: true, container: true, openable: true, contents: [lacquer box, shawl] }
  - { name: shawl, wearable: true }
  - { name: lacquer box, container: true, openable: true, key: tiny key, contents: [glass jar] }
  - { name: glass jar, container: true, openable: true, contents: [moth], description: "The label says: OPEN INDOORS." }
  - { name: bed, fixed: true, supporter: true }
  - { name: lantern, light: true, switchable: true }
  - { name: moonflower, description: It opens by night. Once picked it cannot bear the sun. }
  - { name: grey potion }
  - { name: green potion }
  - { name: silver potion }
  - { name: sludge }
people:
  - { name: Soot, aliases: [cat], room: Parlour, description: A black cat with a professional interest in mice. }
verbs:
  - { name: stir, patterns: [stir THING], refuse: There is not enough in it to stir. }
  - { name: revert, patterns: [shake off, shake off shape], refuse: You are already yourself. }
rules:
  # Brewing
  - { when: { verb: stir }, if: [{ any: [{ flag: mouse }, { flag: frog }] }], refuse: You need hands for that. }
  - when:
      [
        { verb: put-in, thing: cheese, target: cauldron },
        { verb: put-in, thing: thyme, target: cauldron },
        { verb: put-in, thing: toadstool, target: cauldron },
        { verb: put-in, thing: duckweed, target: cauldron },
        { verb: put-in, thing: pearl, target: cauldron },
        { verb: put-in, thing: moonflower, target: cauldron },
        { verb: put-in, thing: moth, target: cauldron },
      ]
    say: It bobs in the brew.
  - { when: { verb: put-in, target: cauldron }, refuse: That is in none of the recipes. }
  - when: { verb: stir, thing: cauldron }
    if: [{ item: cheese, inside: cauldron }, { item: thyme, inside: cauldron }]
    do: [{ remove: cheese }, { remove: thyme }, { give: grey potion }]
    say: It squeaks. You bottle a grey potion.
    score: 10
  - when: { verb: stir, thing: cauldron }
    if: [{ item: toadstool, inside: cauldron }, { item: duckweed, inside: cauldron }]
    do: [{ remove: toadstool }, { remove: duckweed }, { give: green potion }]
    say: It croaks. You bottle a green potion.
    score: 10
  - when: { verb: stir, thing: cauldron }
    if: [{ item: pearl, inside: cauldron }, { item: moonflower, inside: cauldron }, { item: moth, inside: cauldron }]
    do: [{ remove: pearl }, { remove: moonflower }, { remove: moth }, { give: silver potion }]
    say: It chimes. You bottle a silver potion.
    score: 20
  - when: { verb: stir, thing: cauldron }
    if: [{ item: toadstool, inside: cauldron }, { item: thyme, inside: cauldron }]
    do: [{ remove: toadstool }, { remove: thyme }, { give: sludge }]
    say: It curdles into sludge.
  - when: { verb: stir, thing: cauldron }
    if: [{ item: cheese, inside: cauldron }, { item: duckweed, inside: cauldron }]
    do: [{ remove: cheese }, { remove: duckweed }, { give: sludge }]
    say: It curdles into sludge.
  # Shapes
  - { when: { verb: drink }, if: [{ any: [{ flag: mouse }, { flag: frog }] }], refuse: One shape at a time. }
  - {
      when: { verb: drink, thing: grey potion },
      do: [{ remove: grey potion }, { set: mouse }],
      say: The room shoots upward. You are a mouse.,
    }
  - { when: { verb: drink, thing: green potion }, do: [{ remove: green potion }, { set: frog }], say: You are a frog. }
  - { when: { verb: drink, thing: silver potion }, do: [{ remove: silver potion }], say: You feel wonderfully supple. }
  - { when: { verb: revert }, if: [{ any: [{ in: Mousehole }, { in: Nest }, { in: Pond Bed }] }], refuse: Not in here! }
  - {
      when: { verb: revert },
      if: [{ any: [{ flag: mouse }, { flag: frog }] }],
      do: [{ clear: mouse }, { clear: frog }],
      say: You are a girl again.,
    }
  - { when: { enter: Mousehole }, unless: [{ flag: mouse }], refuse: You are far too big. }
  - { when: { enter: Pond Bed }, unless: [{ flag: frog }], refuse: You never learned to swim. }
  # The cat
  - { when: { give: sardine, to: Soot }, do: [{ set: fed }], say: Soot will overlook a mouse or two., score: 5 }
  - { when: { talk: Soot }, say: Soot blinks. }
  - { when: turn, if: [{ chance: 40 }], unless: [{ here: Soot }], do: [{ wander: Soot }] }
  - { when: turn, if: [{ chance: 20 }, { here: Soot }], do: [{ wander: Soot }] }
  - {
      when: turn,
      if: [{ any: [{ person: Soot, in: Mousehole }, { person: Soot, in: Pond Bed }] }],
      do: [{ person: Soot, to: Parlour }],
    }
  - {
      if: [{ flag: mouse }, { here: Soot }],
      unless: [{ flag: fed }],
      do: [{ end: lost }],
      say: Soot is very sorry afterwards.,
    }
  # The moth
  - if:
      [
        { open: glass jar },
        { item: moth, inside: glass jar },
        { here: glass jar },
        { any: [{ in: Garden }, { in: Pond }, { in: Wood }, { in: Crag }, { in: Stone Ring }] },
      ]
    do: [{ remove: moth }]
    say: The moth flutters off over the trees.
  # Day and night
  - { when: { verb: sleep }, in: Loft, do: [{ counter: hour, to: 29 }], say: You doze. }
  - { when: { pickup: moonflower }, in: Stone Ring, unless: [{ flag: night }], refuse: It is shut tight until dark. }
  - { when: turn, do: [{ counter: hour, add: 1 }] }
  - {
      when: turn,
      if: [{ counter: hour, equals: 30 }, { flag: night }],
      do: [{ clear: night }, { counter: hour, to: 0 }],
      say: Day breaks.,
    }
  - {
      when: turn,
      if: [{ counter: hour, equals: 30 }],
      do: [{ set: night }, { counter: hour, to: 0 }],
      say: Night falls.,
    }
  - if: [{ carrying: moonflower }, { any: [{ in: Garden }, { in: Pond }, { in: Crag }, { in: Stone Ring }] }]
    unless: [{ flag: night }]
    do: [{ remove: moonflower }]
    say: The sun touches the moonflower, and it is ash.
  - {
      when: { verb: pour, thing: silver potion },
      in: Parlour,
      do: [{ remove: silver potion }, { set: restored }],
      score: 55,
    }
goal: { if: [{ flag: restored }], say: '"...choo!" says your mistress. "Why is the kitchen such a mess?"' }
