title: The Heirlooms of Harrowby
intro: The house is yours, says the will, if you can put its seven heirlooms back in the trophy case.

rooms:
  - name: Drive
    description: Weeds and gravel lead north to the house.
    exits: { north: Porch, east: Rose Garden, west: Lodge }
  - name: Lodge
    description: One chair, one kettle and one solicitor.
    exits: { east: Drive }
  - name: Porch
    description: A doormat lies before the front door.
    scenery: { "doormat, mat": It has a lump in it. }
    exits: { south: Drive, north: { to: Great Hall, door: front door } }
  - name: Rose Garden
    description: The roses have gone to briar round a sundial.
    scenery: { sundial: "It says: TIME BURIES ALL." }
    exits: { west: Drive, east: Greenhouse, north: Lily Pond }
  - name: Greenhouse
    description: More frame than glass.
    contents: [trowel]
    exits: { west: Rose Garden }
  - name: Lily Pond
    description: Green water, with a crypt to the north.
    exits: { south: Rose Garden, north: { to: Crypt, door: crypt gate } }
  - name: Crypt
    description: Nine Harrowbys lie here, and one is out.
    contents: [stone coffer]
    exits: { south: { to: Lily Pond, door: crypt gate } }
  - name: Great Hall
    description: Antlers, flagstones and a trophy case.
    contents: [trophy case]
    exits:
      { south: { to: Porch, door: front door }, west: Drawing Room, east: Dining Room, north: Passage, up: Landing }
  - name: Drawing Room
    description: The furniture sleeps under sheets.
    exits: { east: Great Hall, north: Library, west: Music Room }
  - name: Music Room
    description: A piano stands with its back to the window.
    scenery: { piano: The music stand is empty. }
    exits: { east: Drawing Room }
  - name: Library
    description: One shelf of sermons has a gap in it.
    scenery: { "shelf, gap": Volume four is missing. }
    exits: { south: Drawing Room, west: Priest Hole }
  - name: Priest Hole
    description: There is just room to be sorry in.
    contents: [gold chalice]
    exits: { east: Library }
  - name: Dining Room
    description: The table is laid for twenty.
    contents: [sideboard]
    exits: { west: Great Hall }
  - name: Passage
    description: A row of bells hangs over the way to the kitchen.
    exits: { south: Great Hall, north: Kitchen, east: { to: Study, door: study door } }
  - name: Study
    description: It still smells of cigars.
    contents: [strongbox, sheet music]
    exits: { west: { to: Passage, door: study door } }
  - name: Kitchen
    description: Copper pans, in order of size.
    exits: { south: Passage, east: Pantry, down: Wine Cellar }
  - name: Pantry
    description: Bare shelves, very clean.
    contents: [tea caddy]
    exits: { west: Kitchen }
  - name: Wine Cellar
    description: A grating lights rack upon empty rack.
    contents: [crypt key]
    exits: { up: Kitchen }
  - name: Landing
    description: The stairs creak some time after you have left them.
    exits: { down: Great Hall, west: Master Bedroom, east: Nursery, north: Long Gallery }
  - name: Master Bedroom
    description: A four-poster, hung with moths.
    contents: [book of sermons]
    exits: { east: Landing, west: Dressing Room }
  - name: Dressing Room
    description: Three mirrors, which do not quite agree.
    contents: [jewel box]
    exits: { east: Master Bedroom }
  - name: Nursery
    description: The rocking horse is just coming to rest.
    contents: [toy chest]
    exits: { west: Landing }
  - name: Long Gallery
    description: The same nose goes by in thirty frames.
    exits: { south: Landing, up: { to: Attic, key: attic key } }
  - name: Attic
    description: Three centuries of things that might come in useful.
    contents: [sea chest]
    exits: { down: Long Gallery, up: Roof }
  - name: Roof
    description: A magpie has built among the chimneys.
    contents: [nest]
    exits: { down: Attic }

items:
  - { name: trophy case, fixed: true, container: true, openable: true }
  - { name: front door, openable: true, key: door key }
  - { name: study door, openable: true, key: study key }
  - { name: crypt gate, openable: true, key: crypt key }
  - { name: sideboard, fixed: true, container: true, openable: true, contents: [silver candlestick] }
  - { name: strongbox, fixed: true, container: true, openable: true, key: steel key, contents: [pocket watch] }
  - { name: jewel box, fixed: true, container: true, openable: true, key: tiny key, contents: [pearl necklace] }
  - { name: toy chest, fixed: true, container: true, openable: true, contents: [tin soldier, attic key] }
  - { name: sea chest, fixed: true, container: true, openable: true, contents: [steel key] }
  - { name: stone coffer, fixed: true, container: true, openable: true, contents: [jewelled dagger] }
  - { name: nest, fixed: true, container: true, contents: [ruby ring] }
  - { name: pearl necklace, wearable: true }
  - { name: ruby ring, wearable: true }
  - { name: door key }
  - { name: study key }
  - { name: tiny key }
  - { name: jade idol }

people:
  - { name: Mr Quill, aliases: [solicitor], room: Lodge, description: He charges by the hour. }
  - { name: Mrs Pargeter, aliases: [housekeeper], room: Kitchen, description: She came with the house. }
  - {
      name: Grey Lady,
      article: the,
      aliases: [ghost],
      room: Long Gallery,
      description: You can see the wallpaper through her.,
    }

rules:
  # The ghost, and the noises of the house
  - { when: turn, if: [{ chance: 60 }], do: [{ wander: Grey Lady }] }
  - { when: turn, if: [{ here: Grey Lady }, { chance: 40 }], say: The air turns cold. }
  - { when: { talk: Grey Lady }, say: She looks through you. It seems only fair. }
  - { when: turn, if: [{ chance: 8 }], say: Somewhere a clock strikes the wrong hour. }
  - { when: turn, if: [{ in: Rose Garden }, { chance: 30 }], say: A peacock screams. }
  - { when: turn, if: [{ in: Wine Cellar }, { chance: 30 }], say: Something small runs over your foot. }

  # Puzzles
  - {
      when: { talk: Mr Quill },
      say: '"Candlestick, chalice, watch, necklace, ring, dagger and idol. Try under the mat."',
    }
  - {
      when: [{ examine: doormat }, { verb: pull, thing: doormat }],
      once: true,
      do: [{ give: door key }],
      say: You find the door key under it.,
    }
  - {
      when: { talk: Mrs Pargeter },
      say: '"I cannot think about keys until I have had my tea, and my knees will not do the pantry step."',
    }
  - {
      when: { give: tea caddy, to: Mrs Pargeter },
      do: [{ give: study key }],
      say: She trades you the study key for it.,
      score: 5,
    }
  - when: [{ use: book of sermons }, { verb: [put-in, put-on], thing: book of sermons, target: shelf }]
    in: Library
    instead: true
    do: [{ remove: book of sermons }, { set: shelf open }]
    say: The book slides home, and the shelf swings away to the west.
    score: 5
  - { when: { move: west }, in: Library, unless: [{ flag: shelf open }], refuse: There are only books that way. }
  - when: { verb: play, thing: piano }
    if: [{ carrying: sheet music }]
    once: true
    do: [{ give: tiny key }]
    say: At the last chord a tiny key drops out of the lid.
    score: 5
  - when: [{ verb: dig, thing: sundial }, { use: trowel }]
    in: Rose Garden
    if: [{ carrying: trowel }]
    once: true
    do: [{ give: jade idol }]
    say: At the foot of the sundial you turn up a jade idol.

  # The heirlooms
  - { if: [{ item: silver candlestick, inside: trophy case }], score: 10 }
  - { if: [{ item: gold chalice, inside: trophy case }], score: 10 }
  - { if: [{ item: pocket watch, inside: trophy case }], score: 10 }
  - { if: [{ item: pearl necklace, inside: trophy case }], score: 10 }
  - { if: [{ item: ruby ring, inside: trophy case }], score: 10 }
  - { if: [{ item: jewelled dagger, inside: trophy case }], score: 10 }
  - { if: [{ item: jade idol, inside: trophy case }], score: 10 }

goal:
  if:
    - { item: silver candlestick, inside: trophy case }
    - { item: gold chalice, inside: trophy case }
    - { item: pocket watch, inside: trophy case }
    - { item: pearl necklace, inside: trophy case }
    - { item: ruby ring, inside: trophy case }
    - { item: jewelled dagger, inside: trophy case }
    - { item: jade idol, inside: trophy case }
  say: The Grey Lady counts them twice, and goes to bed. Harrowby is yours.
