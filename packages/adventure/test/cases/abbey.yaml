title: The Bell of Saint Orrin
intro: The abbey's silver bell is missing, and the ferry leaves tonight. Find it, and decide whose it is.
inventory: [silver penny]
counters: { oil: 25 }

rooms:
  - name: Landing
    description: A slimy jetty. The ferry lies east and a lane climbs north.
    exits: { north: Lane, east: Ferry }
  - name: Ferry
    description: A flat boat that smells of sheep.
    exits: { west: Landing }
  - name: Lane
    description: Nettles on both sides.
    exits: { south: Landing, north: Green, west: Smithy }
  - name: Smithy
    description: The forge is cold.
    contents: [tool chest]
    exits: { east: Lane }
  - name: Green
    description: Geese patrol round a wishing well.
    contents: [well]
    exits: { south: Lane, east: Inn, west: Market, north: Gatehouse }
  - name: Inn
    description: Low beams and stale beer.
    contents: [table]
    exits: { west: Green }
  - name: Market
    description: One stall is still open.
    exits: { east: Green }
  - name: Gatehouse
    description: The abbey gate stands to the north.
    exits: { south: Green, north: Cloister }
  - name: Cloister
    description: Worn flagstones round a square of grass.
    exits: { south: Gatehouse, north: Nave, east: Refectory, west: Library }
  - name: Refectory
    description: Long tables, scrubbed white.
    exits: { west: Cloister, north: Kitchen }
  - name: Kitchen
    description: Copper pans. A door leads east to the garden.
    contents: [cupboard]
    exits: { south: Refectory, east: Garden }
  - name: Garden
    description: Herbs and a row of hives.
    scenery: { "hive, hives": They hum. }
    exits: { west: Kitchen }
  - name: Library
    description: Chained books.
    contents: [psalter]
    exits: { east: Cloister }
  - name: Nave
    description: Cold light. Stairs go up to the tower and down to the crypt.
    exits:
      south: Cloister
      up: Belfry
      down: { to: Crypt, key: iron key }
  - name: Belfry
    description: An empty headstock swings in the wind.
    contents: [headstock, rope]
    exits: { down: Nave }
  - name: Crypt
    description: Dead abbots in rows. A passage goes east.
    dark: true
    contents: [tomb]
    exits: { up: Nave, east: Ossuary }
  - name: Ossuary
    description: Skulls to the ceiling. A shaft drops away beside an iron ring.
    dark: true
    scenery: { "ring, iron ring": Rusty but firm. }
    exits: { west: Crypt, down: Cistern }
  - name: Cistern
    description: Ankle-deep water. A tunnel runs south.
    exits: { up: Ossuary, south: Cave }
  - name: Cave
    description: A smugglers' hole, open to the sea in the east.
    contents: [crate]
    exits: { north: Cistern, east: Cove }
  - name: Cove
    description: Shingle and sheer cliffs.
    contents: [shell]
    exits: { west: Cave }

items:
  - { name: silver penny, aliases: [coin] }
  - { name: tool chest, fixed: true, container: true, openable: true, contents: [crowbar] }
  - { name: well, fixed: true }
  - { name: table, fixed: true, supporter: true, contents: [pork pie] }
  - { name: pork pie, edible: true }
  - { name: lantern, switchable: true, light: true, description: "It has oil for {oil} turns." }
  - { name: cupboard, fixed: true, container: true, openable: true, contents: [spectacles] }
  - { name: iron key }
  - { name: headstock, fixed: true }
  - { name: tomb, fixed: true }
  - { name: crate, fixed: true, container: true, openable: true, contents: [silver bell] }

people:
  - { name: ferryman, article: the, room: Ferry }
  - { name: chandler, article: the, room: Market }
  - { name: porter, article: the, room: Gatehouse }
  - { name: Brother Anselm, aliases: [monk], room: Library }

rules:
  - { when: { talk: chandler }, say: '"Lanterns, a penny each."' }
  - { when: { talk: porter }, say: '"No supper, no visitors."' }
  - { when: { talk: Brother Anselm }, say: '"I cannot find a thing without my spectacles."' }
  - when: { give: silver penny, to: chandler }
    do: [{ give: lantern }]
    say: She hands you a lantern.
  - when: { verb: [throw, put-in], thing: silver penny, target: well }
    instead: true
    do: [{ remove: silver penny }]
    say: Plink. You feel no luckier.
  - when: { give: pork pie, to: porter }
    do: [{ set: admitted }]
    say: He waves you through.
  - { when: { move: north }, in: Gatehouse, unless: [{ flag: admitted }], refuse: The porter bars the way. }
  - when: { give: spectacles, to: Brother Anselm }
    do: [{ give: iron key }]
    say: He blinks, and finds the crypt key at once.
  - when: { verb: attack, thing: psalter }
    do: [{ remove: psalter }, { set: offended }]
    say: The spine cracks. Someone will be cross.
  - when: { verb: tie, thing: rope }
    in: Ossuary
    do: [{ remove: rope }, { set: rope tied }]
    say: You tie the rope to the ring and drop it down the shaft.
  - { when: { move: up }, in: Cistern, unless: [{ flag: rope tied }], refuse: The shaft is too smooth to climb. }
  - when: [{ verb: pry, thing: crate }, { use: crowbar }]
    in: Cave
    if: [{ carrying: crowbar }]
    do: [{ open: crate }]
    say: The lid splinters.
  - { when: { verb: open, thing: crate }, refuse: It is nailed shut. }
  - { when: { move: east }, in: Crypt, if: [{ dark: true }], refuse: You dare not go on in the dark. }
  - { when: turn, if: [{ switchedOn: lantern }], do: [{ counter: oil, add: -1 }] }
  - when: turn
    if: [{ switchedOn: lantern }, { counter: oil, equals: 0 }]
    do: [{ switchOff: lantern }]
    say: The lantern gutters out.
  - { when: { verb: switch-on, thing: lantern }, if: [{ counter: oil, equals: 0 }], refuse: It is dry. }
  - when: { verb: pray }
    in: Nave
    do: [{ clear: offended }]
    say: You feel forgiven.
  - when: { verb: ring, thing: silver bell }
    in: Belfry
    unless: [{ flag: offended }]
    do: [{ end: won }]
    ending: saint
    say: The note rolls out over the water.
  - when: { give: silver bell, to: ferryman }
    do: [{ end: won }]
    ending: thief
    say: He weighs it, grins, and casts off.
  - when: { verb: eat, thing: shell }
    refuse: No.
  - when: { verb: attack, thing: Brother Anselm }
    do: [{ set: cursed }]
    say: He curses you, bell, book and candle.
  - { when: { enter: Belfry }, if: [{ flag: cursed }], refuse: Your feet will not climb. }

verbs:
  - { name: ring, patterns: [ring THING] }
